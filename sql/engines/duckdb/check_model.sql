-- True, or an error. A macro looks its tables up in the caller's database and not in its own, so
-- without this it could score with another model of the same name. Models that one script has
-- trained have the same id, and can only be told apart by their databases.
SELECT CASE
  WHEN sqlnb_model_id = option.model_id AND CASE
    WHEN option.is_scripted
      THEN option.home <> '' OR (SELECT count(*) FROM duckdb_tables() WHERE comment = option.model_id) < 2
    ELSE true
  END THEN true
  ELSE error(option.wrong_model)
END
FROM model.settings
