-- One row per part of the documents: the terms that are clearly commoner or rarer there than in training.
-- It reads one or two thousand documents of a part, since more would only find changes too small to matter.
-- Takes: documents, parts, seen
WITH strides AS (SELECT part, greatest(count(*) // 1000, 1) AS stride FROM input.parts GROUP BY part),
drawn AS MATERIALIZED (SELECT doc, part FROM input.parts JOIN strides USING (part) WHERE hash(doc) % stride = 0),
texts AS MATERIALIZED (SELECT doc, text FROM input.documents WHERE doc IN (SELECT doc FROM drawn)),
counts AS (
  SELECT doc, term, CAST(CASE WHEN option.binary_weighting THEN 1 ELSE count END AS DOUBLE) AS count FROM count.doc_terms(texts)
),
totals AS MATERIALIZED (
  SELECT part, term, sum(count) AS total, sum(count * count) AS squares FROM counts JOIN drawn USING (doc) GROUP BY part, term
),
sizes AS (
  SELECT part, CAST(count(*) AS DOUBLE) AS size, CAST((SELECT sum(documents) FROM model.leaves) AS DOUBLE) AS learned
  FROM drawn
  GROUP BY part
),
gains AS (
  SELECT
    part, total, total - size * coalesce(occurrences, 0) / learned AS gain,
    assess.drift.rise(total, squares, size, coalesce(occurrences, 0), learned) > 2.5 AS has_risen
  FROM totals
  JOIN sizes USING (part)
  LEFT JOIN input.seen USING (term)
),
rises AS (
  SELECT part, count(*) FILTER (WHERE has_risen) AS risen_terms, sum(if(has_risen, gain, 0)) / sum(total) AS risen_share
  FROM gains
  GROUP BY part
),
-- A fall needs more proof: where a sample lacks the few texts that repeat a term, its variance is too low.
common AS (SELECT term, occurrences FROM input.seen ORDER BY occurrences DESC, term LIMIT 100),
falls AS (
  SELECT
    part,
    count(*) FILTER (WHERE assess.drift.rise(coalesce(total, 0), coalesce(squares, 0), size, occurrences, learned) < -3.5)
      AS fallen_terms
  FROM sizes
  CROSS JOIN common
  LEFT JOIN totals USING (part, term)
  GROUP BY part
)
SELECT part, risen_terms, risen_share, fallen_terms FROM falls LEFT JOIN rises USING (part)
