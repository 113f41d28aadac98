-- True, or an error for the arguments with which a macro is to decide. `thresholds` lists those that were passed.
-- Takes: top_k, thresholds, otherwise, has_threshold
SELECT CASE
  WHEN CAST($top_k AS BIGINT) < 1 THEN error('top_k must be 1 or more.')
  WHEN $otherwise IS NOT NULL AND NOT $has_threshold THEN error('otherwise is the label below a threshold. Pass min_probability.')
  WHEN list_max(list_transform($thresholds, lambda bar: bar NOT BETWEEN 0 AND 1))
    THEN error('min_probability must be between 0 and 1.')
  ELSE true
END AS is_valid
