-- A label, or $otherwise where it does not pass its threshold, with the thresholds as constants.
-- Takes: label, probability, known_terms
SELECT
  CASE
    WHEN option.has_thresholds
      THEN coalesce(each.threshold(CASE WHEN CAST($label AS VARCHAR) = this.key THEN this.threshold END), 0)
    ELSE option.min_probability
  END AS threshold,
  CASE
    WHEN option.is_thresholded
      THEN if(NOT score.passes($probability, $known_terms, threshold), option.otherwise, $label)
    ELSE $label
  END AS decided
