-- One row per document: the class with the best log score, or the first of those that tie.
WITH sums AS (
  SELECT
    doc, actual, known_terms,
    any_value(sharpness) AS sharpness,
    min(class) FILTER (WHERE gap = 0) AS class,
    count(*) FILTER (WHERE gap = 0) AS winners,
    min(gap) FILTER (WHERE gap > 0) AS next_gap,
    sum(share) AS total,
    sum(share) FILTER (WHERE class = actual) AS actual_share,
    CASE WHEN $top_k THEN min_by(class, (gap, class), least(coalesce($top_k, 1), 999999)) END AS ranking,
    CASE WHEN $top_k THEN min_by(share, (gap, class), least(coalesce($top_k, 1), 999999)) END AS shares
  FROM input.shares
  GROUP BY doc, actual, known_terms
)
SELECT
  doc, actual, known_terms, sharpness, class,
  1 / total AS probability,
  CASE WHEN winners > 1 THEN 0 ELSE next_gap END AS margin,
  coalesce(actual_share, 0) / total AS actual_probability,
  ranking,
  CASE WHEN $top_k THEN list_transform(shares, lambda share: share / total) END AS ranked_probabilities
FROM sums
