-- One row per term, with a number that is quicker to join on. Common terms lie together in the cache.
SELECT CAST(row_number() OVER (ORDER BY documents DESC) AS INTEGER) AS number, term, idf
FROM model.vocabulary
