-- One row per row of a source. Copies of a text share the `original`, the first of them, and the
-- `lot`, a number that is as good as random and is the same on every run.
WITH hashed AS (
  SELECT *, label IS NOT NULL AS is_usable, md5_number_lower(text) AS lot FROM input.examples
)
SELECT *, min(doc) OVER (PARTITION BY lot, is_usable) AS original
FROM hashed
WHERE CASE WHEN $is_sampled THEN lot < $share * power(2, 64) ELSE true END
