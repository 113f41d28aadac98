-- The row of settings, with what is known only as a script runs.
SELECT input.each_column(
  CASE WHEN $is_skipped THEN batch.skipped WHEN $is_time THEN timezone('UTC', now()) ELSE $column END
)
FROM input.settings, input.batch
