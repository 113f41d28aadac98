-- What count/fast/terms_to_score.sql looks up for one text.
-- Takes: text
SELECT
  CASE
    WHEN option.binary THEN engine.distinct(tokenize.fast.candidates($text)) ELSE tokenize.fast.candidates($text)
  END AS terms
