-- count/doc_terms.sql for terms that are costly to make and lie within a token, as stems and character
-- n-grams do. They are made once per distinct token, and joined to a document's tokens after those
-- are counted. If $has_tokens, the tokens are terms too. input.across gives any terms that span tokens.
-- Takes: documents, within, has_tokens, has_runs, across
WITH tokenized AS MATERIALIZED (SELECT doc, tokenize.fast.tokens(text) AS tokens FROM input.documents),
token_counts AS MATERIALIZED (
  SELECT doc, token, count(*) AS count
  FROM (SELECT doc, unnest(tokens) COLLATE "C" AS token FROM tokenized)
  GROUP BY doc, token
),
token_terms AS (
  SELECT token, input.within([token]) AS terms
  FROM token_counts
  GROUP BY token
  -- This is always true. The planner takes it to drop rows, and so builds its hash table on this side.
  HAVING count(*) > 0
),
within_tokens AS (
  SELECT doc, term, CAST(sum(count) AS BIGINT) AS count
  FROM (SELECT doc, count, unnest(terms) COLLATE "C" AS term FROM token_counts JOIN token_terms USING (token))
  GROUP BY doc, term
),
across_tokens AS (
  SELECT doc, term, count(*) AS count
  FROM (SELECT doc, unnest(input.across(tokens)) COLLATE "C" AS term FROM tokenized)
  GROUP BY doc, term
),
with_tokens AS (SELECT * FROM within_tokens UNION ALL SELECT * FROM token_counts),
singles AS (SELECT * FROM either(CASE WHEN $has_tokens THEN with_tokens ELSE within_tokens END)),
with_runs AS (SELECT * FROM singles UNION ALL SELECT * FROM across_tokens)
SELECT * FROM either(CASE WHEN $has_runs THEN with_runs ELSE singles END)
