-- True, or an error. A macro looks its tables up in the caller's database and not in its own, so
-- without this it could score with another model of the same name.
SELECT CASE WHEN sqlnb_model_id = $model_id THEN true ELSE error($wrong_model) END
FROM model.settings
