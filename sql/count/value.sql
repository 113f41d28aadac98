-- What a term that occurs $count times in a document is worth there.
SELECT
  CASE
    WHEN $binary THEN 1
    WHEN $sublinear_tf THEN (1 + ln($count)) * $idf
    WHEN $tfidf THEN $count * $idf
    ELSE $count
  END AS value
