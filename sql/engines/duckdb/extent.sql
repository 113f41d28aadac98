-- One row: the settings that decide how to read much, and the bytes in a row of a source that is safe to sample.
-- Takes: is_stored, source
SELECT
  engine.memory_limit() AS memory_limit,
  current_setting('preserve_insertion_order') AS keeps_order,
  CASE
    WHEN $is_stored THEN (
      SELECT avg(strlen(CAST(sampled AS VARCHAR))) FROM (SELECT * FROM input.source LIMIT 100) AS sampled
    )
    ELSE NULL
  END AS row_bytes
