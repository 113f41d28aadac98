-- What a term that occurs $count times in a document is worth there. Sublinear TF is
-- 1 + ln(count), but a user's own count below 1 stays as it is, so that no value is negative.
-- Takes: count, idf
SELECT
  CASE
    WHEN option.binary THEN 1
    WHEN option.sublinear_tf THEN (least($count, 1) + ln(greatest($count, 1))) * $idf
    WHEN option.tfidf THEN $count * $idf
    ELSE $count
  END AS value
