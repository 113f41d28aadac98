-- One row per document and class. `target` says whether the winner was right, but
-- stops short of 0 and 1, so that a sample without errors does not ask for infinite sharpness.
WITH shares AS MATERIALIZED (SELECT * FROM input.shares),
decisions AS (
  SELECT
    doc, margin,
    (CAST(class = actual AS INTEGER) * count(*) OVER () + 1) / (count(*) OVER () + 2) AS target
  FROM input.decisions(shares)
)
SELECT doc, known_terms, gap, margin, target
FROM shares
JOIN decisions USING (doc)
WHERE margin IS NOT NULL
