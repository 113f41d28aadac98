-- One value: (key, value) rows as a list of small maps, each at the position of its keys' hash.
-- Takes: entries
WITH entries AS (SELECT * FROM input.entries),
size AS (SELECT CAST(count(*) AS UBIGINT) AS size FROM entries),
filled AS (
  SELECT CAST(hash(key) % size AS BIGINT) AS slot, map(list(key), list(value)) AS bucket
  FROM entries, size
  GROUP BY slot
),
slots AS (SELECT unnest(range(CAST(size AS BIGINT))) AS slot FROM size)
SELECT list(bucket ORDER BY slot) FROM slots LEFT JOIN filled USING (slot)
