-- True, or an error where an argument of predict_table is out of range or names no class.
WITH entries AS (SELECT unnest(map_entries($thresholds)) AS entry),
strangers AS (SELECT entry.key FROM entries EXCEPT SELECT key FROM input.given_thresholds),
numbers AS (SELECT entry.value FROM entries UNION ALL SELECT $min_probability)
SELECT CASE
  WHEN $top_k < 1 THEN error('top_k must be 1 or more.')
  WHEN $otherwise IS NOT NULL AND $min_probability IS NULL AND $thresholds IS NULL
    THEN error('otherwise is the label below a threshold. Pass min_probability.')
  WHEN EXISTS (SELECT * FROM numbers WHERE value NOT BETWEEN 0 AND 1)
    THEN error('min_probability must be between 0 and 1.')
  WHEN EXISTS (SELECT * FROM strangers)
    THEN error('The model has no label "' || (SELECT min(key) FROM strangers) || '".')
  ELSE true
END
