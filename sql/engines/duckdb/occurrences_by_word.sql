-- count/occurrences.sql for terms that are costly to make and lie within a word, as stems and
-- character n-grams do: they are made once per distinct word and joined back. All of it can spill.
-- Takes: documents
WITH words AS NOT MATERIALIZED (
  SELECT doc, unnest(string_split(text, ' ')) COLLATE "C" AS word FROM input.documents
),
word_terms AS (
  SELECT word, tokenize.terms(word) AS terms
  FROM words
  GROUP BY word
  -- This is always true. The planner takes it to drop rows, and so builds its hash table on this side.
  HAVING count(*) > 0
)
SELECT doc, unnest(terms) COLLATE "C" AS term, 1 AS count
FROM words
JOIN word_terms USING (word)
