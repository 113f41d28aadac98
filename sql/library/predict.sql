-- One row per row of a source, with the prediction added. A document is known by its text's hash:
-- some engines compute a CTE anew at each use, and would not number the rows alike.
-- Takes: source, text, min_probability, otherwise
WITH texts AS (SELECT tokenize.limited(CAST($text AS VARCHAR)) AS text FROM input.source),
documents AS (
  SELECT md5(text) AS doc, min(text) AS text, CAST(NULL AS INTEGER) AS actual FROM texts WHERE text IS NOT NULL GROUP BY 1
),
predictions AS (
  SELECT
    doc AS sqlnb_doc,
    CASE
      WHEN score.passes(probability, known_terms, coalesce($min_probability, threshold)) THEN label ELSE $otherwise
    END AS sqlnb_label,
    probability AS sqlnb_probability, margin AS sqlnb_margin, CAST(known_terms AS BIGINT) AS sqlnb_known_terms
  FROM library.decisions(library.text_scores(documents), NULL)
  JOIN model.leaves ON leaves.class = decisions.class
  LEFT JOIN model.thresholds ON thresholds.class = decisions.class
)
SELECT
  sqlnb_source.*, sqlnb_label AS predicted_label, sqlnb_probability AS probability, sqlnb_margin AS margin,
  sqlnb_known_terms AS known_terms
FROM library.kept(input.source) AS sqlnb_source
LEFT JOIN predictions ON sqlnb_doc = md5(CAST($text AS VARCHAR))
WHERE (SELECT is_whole FROM model.completeness)
