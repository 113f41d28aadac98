-- One row per term that the model uses: those that pruning leaves.
--   idf = ln((1 + all documents) / (1 + documents with the term)) + 1
-- Takes: observed_terms, observed_classes
WITH terms AS (
  SELECT term, sum(occurrences) AS occurrences, CAST(sum(documents) AS BIGINT) AS documents
  FROM input.observed_terms
  GROUP BY term
),
corpus AS (SELECT CAST(sum(documents) AS DOUBLE) AS size FROM input.observed_classes),
ranked AS (
  SELECT
    terms.*,
    ln((1 + size) / (1 + documents)) + 1 AS idf,
    CASE WHEN option.max_terms THEN row_number() OVER (ORDER BY occurrences DESC, term) END AS rank
  FROM terms
  CROSS JOIN corpus
  WHERE CASE
    WHEN option.prunes_by_documents THEN documents
      BETWEEN option.min_df * CASE WHEN option.min_df_is_share THEN size ELSE 1 END
      AND option.max_df * CASE WHEN option.max_df_is_share THEN size ELSE 1 END
    ELSE true
  END
)
SELECT term, occurrences, documents, idf
FROM ranked
WHERE CASE WHEN option.max_terms THEN rank <= option.max_terms ELSE true END
