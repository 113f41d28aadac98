-- One row per row of a source. Copies of a text share the `original`, the first of them, and the
-- `text_hash`, which orders the texts as if at random, and in the same way on every run.
-- Takes: examples, is_sampled, share
WITH hashed AS (
  SELECT *, label IS NOT NULL AS is_usable, md5_number_lower(text) AS text_hash FROM input.examples
)
SELECT *, min(doc) OVER (PARTITION BY text_hash, is_usable) AS original
FROM hashed
WHERE CASE WHEN $is_sampled THEN text_hash < $share * power(2, 64) ELSE true END
