-- True, or an error where a schema has tables but no model, and so is not for a script to change.
SELECT CASE
  WHEN count(*) > 0 AND count(*) FILTER (WHERE table_name = 'settings' AND column_name = 'sqlnb_model_id') = 0
    THEN error('The schema exists and is not a model, so it is left alone.')
  ELSE true
END AS can_replace
FROM information_schema.columns
WHERE table_catalog = current_database() AND lower(table_schema) = lower($name)
