-- count/occurrences.sql for terms that are costly to make and lie within a word, as stems and
-- character n-grams do: they are made once per distinct token and joined back.
WITH words AS NOT MATERIALIZED (SELECT doc, unnest(string_split(text, ' ')) AS word FROM input.documents),
word_tokens AS (SELECT word, unnest(input.tokens(word)) AS token FROM (SELECT DISTINCT word FROM words)),
token_terms AS (
  SELECT token, unnest(input.terms_of([token])) AS term FROM (SELECT DISTINCT token FROM word_tokens)
),
word_terms AS (SELECT word, term FROM word_tokens JOIN token_terms USING (token))
SELECT doc, term, 1 AS count
FROM words
JOIN input.build_side(word_terms) USING (word)
