-- One row per segment of the rows of examples.sql: whether they are still like the training rows.
-- A signal needs a change that chance cannot explain, and that is large enough to matter however many
-- the rows are. Fewer than 20 rows get no verdict.
-- Takes: examples
WITH keyed AS NOT MATERIALIZED (
  -- As text, a segment that is NULL can be joined too.
  SELECT doc, segment, coalesce('=' || CAST(segment AS VARCHAR), '') COLLATE "C" AS key FROM input.examples
),
segments AS MATERIALIZED (
  SELECT row_number() OVER (ORDER BY key) AS part, segment, key FROM (SELECT DISTINCT segment, key FROM keyed) AS found
),
parts AS NOT MATERIALIZED (SELECT doc, part FROM keyed JOIN segments USING (key)),
seen AS MATERIALIZED (
  SELECT term, sum(occurrences) AS occurrences, sum(documents) AS documents FROM model.observed_terms GROUP BY term
),
judged AS (
  SELECT
    *,
    concat_ws(
      ', ',
      -- The odds that a term is unknown have risen by a fifth.
      CASE WHEN single_share - 3 * single_error > 6 * usual_single_share / (5 + usual_single_share) + 0.002 THEN 'unknown terms' END,
      CASE WHEN risen_terms >= 2 AND risen_share > 0.005 OR fallen_terms >= 4 THEN 'term counts' END,
      CASE WHEN abs(length_rise) > 3 THEN 'length' END,
      CASE WHEN usual_accuracy IS NOT NULL AND label_shift > 0.1 + chance_shift THEN 'labels' END,
      CASE WHEN accuracy + 3 * accuracy_error < usual_accuracy - 0.02 THEN 'accuracy' END
    ) AS signals
  FROM segments
  JOIN assess.drift.labels(score.text_decisions(input.examples, NULL), parts) AS by_label USING (part)
  JOIN assess.drift.unknown(input.examples, parts, seen) AS by_unknown USING (part)
  LEFT JOIN assess.drift.terms(input.examples, parts, seen) AS by_term USING (part)
)
SELECT
  segment, documents, unknown_share, label_shift, CASE WHEN is_calibrated THEN accuracy END AS expected_accuracy, new_terms,
  CASE WHEN documents >= 20 THEN signals <> '' END AS drifted,
  CASE WHEN documents >= 20 THEN signals END AS signals,
  usual_unknown_share, usual_accuracy
FROM judged
CROSS JOIN model.calibration
