-- One row per set of options that tuning tried, the chosen one first. Empty after a plain fit.
CREATE OR REPLACE TABLE model.trials AS
SELECT unnest(CAST($trials AS STRUCT(
  rank INTEGER, variant VARCHAR, weighting VARCHAR, ngrams INTEGER[], char_ngrams INTEGER[],
  alpha DOUBLE, accuracy DOUBLE, macro_f1 DOUBLE, documents BIGINT
)[]), max_depth := 2)
