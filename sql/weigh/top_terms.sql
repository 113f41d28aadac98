-- One row per class and term that occurred in it, ranked by how well the term sets it apart.
--   score = sqrt(count) * ln(P(term | class) / P(term | other classes))
-- The ratio alone would favour rare terms, and the count alone common ones.
CREATE VIEW model.top_terms AS
WITH sums AS (
  SELECT
    label, class, term, count,
    sum(count) OVER (PARTITION BY class) AS total,
    sum(count) OVER (PARTITION BY term) - count AS others_count,
    sum(count) OVER () - sum(count) OVER (PARTITION BY class) AS others_total,
    $alpha * (SELECT count(*) FROM model.vocabulary) AS smoothing
  FROM model.term_counts
),
scores AS (
  SELECT
    label, class, term,
    sqrt(count) * ln(
      (count + $alpha) / (total + smoothing) / ((others_count + $alpha) / (others_total + smoothing))
    ) AS score
  FROM sums
)
SELECT
  label, term, score,
  row_number() OVER (PARTITION BY class ORDER BY score DESC, term) AS rank,
  input.if_hierarchy(path)
FROM scores
JOIN model.leaves USING (class, label)
ORDER BY class, rank
