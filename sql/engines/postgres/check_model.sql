-- True, or an error. A transaction can see the tables of one model and the SQL of a newer one.
SELECT CASE
  WHEN sqlnb_options_id <> option.options_id
    OR CASE WHEN option.dense THEN (SELECT count(*) FROM model.nodes) <> option.nodes ELSE false END
    THEN error('The model was replaced by a different kind while this read it. Run it again.')
  ELSE true
END
FROM model.settings
