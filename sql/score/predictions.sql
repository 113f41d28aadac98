-- One row per document, as users see it: labels for class numbers, and thresholds applied.
WITH given AS (SELECT label, max(value) AS value FROM input.given_thresholds GROUP BY label),
thresholds AS (
  SELECT list(coalesce(value, $min_probability, 0) ORDER BY class) AS thresholds
  FROM model.leaves
  LEFT JOIN given USING (label)
)
SELECT
  doc,
  CASE WHEN probability >= thresholds[class] THEN labels[class] ELSE $otherwise END AS predicted_label,
  probability,
  margin,
  CAST(known_terms AS BIGINT) AS known_terms,
  CASE WHEN $top_k THEN list_transform(ranking, lambda ranked, i:
    {'label': labels[ranked], 'probability': ranked_probabilities[i]}
  ) END AS candidates,
  input.each_level_column(
    CASE
      WHEN level_probabilities[$depth] >= thresholds[class] THEN struct_extract(paths[class], $level)
    END
  )
FROM input.decisions
CROSS JOIN model.arrays
CROSS JOIN thresholds
