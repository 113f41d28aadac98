-- One row with the number of rows that were skipped, or an error for what Python would refuse.
-- Takes: class_counts, counts, ids, name, has_catalog, may_replace, has_collation
WITH columns AS (
  SELECT table_name, column_name
  FROM information_schema.columns
  WHERE table_catalog = current_database() AND lower(table_schema) = lower($name)
)
SELECT skipped
FROM count.check_batch(input.class_counts), store.check_counts(input.counts)
WHERE NOT EXISTS (SELECT * FROM input.class_counts WHERE NOT count.check_is_single(label, true)) AND CASE
  WHEN used = 0 THEN error('No row has both a label and a text.')
  WHEN NOT has_terms THEN error('No document has a term.')
  WHEN CASE WHEN option.prunes_by_documents THEN NOT has_vocabulary ELSE false END
    THEN error('min_df and max_df leave no term.')
  WHEN CASE WHEN option.weighted THEN bad_weights > 0 ELSE false END
    THEN error('A weight is NULL, negative or not finite.')
  WHEN CASE WHEN option.weighted THEN weightless IS NOT NULL ELSE false END
    THEN error('Every row of one label has the weight 0.')
  WHEN CASE WHEN $ids THEN EXISTS (SELECT * FROM count.check_ids(input.ids)) ELSE false END
    THEN error('An id is NULL, or stands on several rows.')
  WHEN CASE WHEN option.prior_is_given THEN coalesce(len(without_prior), 0) > 0 ELSE false END
    THEN error('The prior gives no probability for one of the labels.')
  WHEN CASE WHEN $has_collation THEN current_setting('default_collation') <> '' ELSE false END
    THEN error('default_collation would merge labels. RESET it for this script.')
  WHEN CASE
    WHEN $has_catalog THEN EXISTS (SELECT * FROM columns) AND CASE
      WHEN $may_replace
        THEN NOT EXISTS (SELECT * FROM columns WHERE table_name = 'settings' AND column_name = 'sqlnb_model_id')
      ELSE true
    END
    ELSE false
  END THEN error(CASE
    WHEN $may_replace THEN 'The schema exists and is not a model, so it is left alone.'
    ELSE 'The schema already exists. To replace a model, make the script with --replace.'
  END)
  ELSE true
END
