-- A label, or option.otherwise where it does not pass its threshold. With thresholds as constants,
-- $label is the winner. Without, it is what the model gives, which is NULL below a threshold of its own.
-- Takes: label, probability, known_terms
SELECT
  CASE
    WHEN option.by_label
      THEN coalesce(each.threshold(CASE WHEN CAST($label AS VARCHAR) = this.key THEN this.threshold END), 0)
    ELSE option.min_probability
  END AS threshold,
  CASE
    WHEN option.is_thresholded
      THEN if(NOT score.passes($probability, $known_terms, threshold), option.otherwise, $label)
    WHEN option.has_otherwise THEN if($label IS NULL AND $probability IS NOT NULL, option.otherwise, $label)
    ELSE $label
  END AS decided
