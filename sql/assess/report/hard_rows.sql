-- One row: how many documents no model of these terms and classes could be sure to get right.
-- Takes: documents, decisions
WITH votes AS (SELECT original, count(*) AS count FROM input.documents GROUP BY original, label),
texts AS (SELECT sum(count) - max(count) AS outvoted FROM votes GROUP BY original)
SELECT
  count(*) FILTER (WHERE known_terms = 0) AS without_terms,
  count(*) FILTER (WHERE actual NOT IN (SELECT class FROM model.leaves)) AS with_new_label,
  (SELECT sum(outvoted) FROM texts) AS outvoted
FROM input.decisions
