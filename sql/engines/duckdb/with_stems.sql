-- Documents, each beside a hash table of the stems of all their tokens. N-grams need the stems in
-- order, which a join would lose, and stemming every occurrence takes several times as long.
WITH tokens AS (SELECT DISTINCT unnest(input.tokens(text)) AS token FROM input.documents),
entries AS (SELECT token AS key, input.stem(token) AS value FROM tokens)
SELECT * FROM input.documents, input.hash_table(entries) AS hashed(stems)
