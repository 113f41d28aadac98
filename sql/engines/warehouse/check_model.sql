-- True, or an error. A transaction can see the tables of one model and the SQL of a newer one.
SELECT CASE
  WHEN sqlnb_options_id <> $options_id
    OR CASE WHEN $nodes THEN (SELECT count(*) FROM model.nodes) <> $nodes ELSE false END
    THEN error('The model was replaced by a different kind while this read it. Run it again.')
  ELSE true
END
FROM model.settings
