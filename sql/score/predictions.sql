-- One row per document, as users see it: labels for class numbers, and thresholds applied.
-- `min_probabilities` has the (key, value) rows of a threshold per label. With no threshold from the
-- caller, those of the model apply.
-- Takes: decisions, top_k, min_probability, min_probabilities, otherwise
WITH thresholds AS (
  SELECT
    CASE
      WHEN count(threshold) > 0 THEN list(coalesce(threshold, 0) ORDER BY class)
      WHEN option.has_thresholds THEN (SELECT list(threshold ORDER BY class) FROM score.stored_thresholds())
    END AS thresholds
  FROM (
    SELECT class, coalesce(value, $min_probability) AS threshold
    FROM model.leaves
    LEFT JOIN weigh.per_label(input.min_probabilities) USING (label)
  )
)
SELECT
  doc,
  CASE
    WHEN score.passes(probability, known_terms, thresholds[class]) THEN labels[class] ELSE $otherwise
  END AS predicted_label,
  probability,
  margin,
  CAST(known_terms AS BIGINT) AS known_terms,
  CASE WHEN $top_k THEN list_transform(ranking, lambda ranked, i:
    {'label': labels[ranked], 'probability': ranked_probabilities[i]}
  ) END AS candidates,
  CASE WHEN option.hierarchy THEN each.level_column(
    CASE
      WHEN score.passes(level_probabilities[this.depth], known_terms, thresholds[class])
        THEN struct_extract(paths[class], this.level)
    END
  ) END
FROM input.decisions
CROSS JOIN model.arrays
CROSS JOIN thresholds
