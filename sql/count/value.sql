-- What a term that occurs $count times in a document is worth there. Sublinear TF is
-- 1 + ln(count), but a user's own count below 1 stays as it is, so that no value is negative.
-- Takes: count, idf
SELECT
  CASE
    WHEN option.binary THEN 1
    WHEN option.sublinear_tf THEN CASE WHEN $count > 1 THEN 1 + ln($count) ELSE $count END * $idf
    WHEN option.tfidf THEN $count * $idf
    ELSE $count
  END AS value
