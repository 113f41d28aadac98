-- A label, or $otherwise where its probability is below its threshold.
SELECT
  CASE
    WHEN $has_bars THEN coalesce(input.each_bar(CASE WHEN CAST($label AS VARCHAR) = $key THEN $bar END), 0)
    ELSE $min_probability
  END AS threshold,
  CASE WHEN $is_thresholded THEN if($probability < threshold, $otherwise, $label) ELSE $label END AS decided
