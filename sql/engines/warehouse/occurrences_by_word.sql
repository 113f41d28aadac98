-- count/occurrences.sql for terms that are costly to make and lie within a token, as stems and
-- character n-grams do: they are made once per distinct token and joined back.
-- Takes: documents
WITH tokens AS (SELECT doc, unnest(tokenize.fast.tokens(text)) AS token FROM input.documents),
token_terms AS (
  SELECT token, tokenize.terms_of([token]) AS terms FROM (SELECT DISTINCT token FROM tokens)
)
SELECT doc, unnest(terms) AS term, 1 AS count
FROM tokens
JOIN token_terms USING (token)
