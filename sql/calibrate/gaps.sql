-- One row per document and class, for the documents whose own class has a score. `target` is the
-- gap that a perfect calibration would expect: that of the true class, with a little of the
-- others', so that a sample without errors does not ask for infinite sharpness (Platt 1999).
WITH shares AS MATERIALIZED (SELECT doc, class, actual, known_terms, gap FROM input.shares),
truths AS (
  SELECT doc, min(gap) FILTER (WHERE class = actual) AS true_gap, avg(gap) AS mean_gap
  FROM shares
  GROUP BY doc
  HAVING true_gap IS NOT NULL
),
targets AS (SELECT doc, true_gap + (mean_gap - true_gap) / (count(*) OVER () + 2) AS target FROM truths)
SELECT doc, known_terms, gap, target FROM shares JOIN targets USING (doc)
