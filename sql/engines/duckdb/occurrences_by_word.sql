-- count/occurrences.sql for terms that are costly to make and lie within a word, as stems and
-- character n-grams do: they are made once per distinct token and joined back. No string stands
-- beside each of its own parts, which would be quadratic in a long one.
-- Takes: documents
WITH words AS NOT MATERIALIZED (
  SELECT doc, unnest(string_split(text, ' ')) COLLATE "C" AS word FROM input.documents
),
numbered AS MATERIALIZED (
  SELECT row_number() OVER () AS number, word FROM (SELECT DISTINCT word FROM words)
),
word_tokens AS (SELECT number, unnest(tokenize.fast.tokens(word)) COLLATE "C" AS token FROM numbered),
token_terms AS (
  SELECT token, tokenize.terms_of([token]) AS terms FROM (SELECT DISTINCT token FROM word_tokens)
),
gathered AS (
  SELECT number, flatten(list(terms)) AS terms
  FROM word_tokens
  JOIN token_terms USING (token)
  GROUP BY number
),
word_terms AS (SELECT word, terms FROM numbered JOIN gathered USING (number))
SELECT doc, unnest(terms) COLLATE "C" AS term, 1 AS count
FROM words
JOIN engine.build_side(word_terms) USING (word)
