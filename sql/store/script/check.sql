-- True, or an error for what Python would refuse to train on.
SELECT CASE
  WHEN used = 0 THEN error('No row has both a label and a text.')
  WHEN bad_weights > 0 THEN error('A weight is NULL, negative or not finite.')
  WHEN weightless IS NOT NULL THEN error('Every row of one label has the weight 0.')
  WHEN CASE WHEN $bad_ids THEN EXISTS (SELECT * FROM input.bad_ids) ELSE false END
    THEN error('An id is NULL, or stands on several rows.')
  WHEN NOT (has_terms AND has_vocabulary) THEN error('The vocabulary would be empty.')
  WHEN CASE WHEN $prior_is_given THEN coalesce(len(without_prior), 0) > 0 ELSE false END
    THEN error('The prior gives no probability for one of the labels.')
  ELSE true
END AS can_train
FROM input.batch, input.counts
