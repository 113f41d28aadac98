-- Documents, each beside a hash table of the stems of all their tokens. N-grams need the stems in
-- order, which a join would lose, and stemming every occurrence takes several times as long.
-- Takes: documents
WITH tokens AS (SELECT DISTINCT unnest(tokenize.fast.tokens(text)) COLLATE "C" AS token FROM input.documents),
entries AS (SELECT token AS key, tokenize.porter(token) AS value FROM tokens)
SELECT * FROM input.documents, engine.hash_table(entries) AS hashed(stems)
