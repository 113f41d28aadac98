-- What input.counts gives for some documents, which are read twice. A number stands in for each label,
-- as that is hashed and compared once per word: it saves a twentieth, and in a hierarchy a fifth.
-- Takes: documents, counts
WITH labels AS MATERIALIZED (
  SELECT label, CAST(row_number() OVER () AS INTEGER) AS number FROM (SELECT DISTINCT label FROM input.documents)
),
numbered AS NOT MATERIALIZED (
  SELECT number AS label, weight, text FROM input.documents JOIN engine.build_side(labels) USING (label)
)
SELECT counts.* REPLACE (labels.label AS label)
FROM input.counts(numbered) AS counts
JOIN engine.build_side(labels) AS labels ON labels.number = counts.label
