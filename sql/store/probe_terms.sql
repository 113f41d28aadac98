-- The commonest terms of a model, and the commonest that are not ASCII, to make probe texts of.
WITH ranked AS (
  SELECT term, row_number() OVER (PARTITION BY strlen(term) = length(term) ORDER BY occurrences DESC, term) AS place
  FROM model.vocabulary
  WHERE length(term) < 40 AND term NOT LIKE 'C:%'
)
SELECT term FROM ranked WHERE place <= 20 ORDER BY place, term
