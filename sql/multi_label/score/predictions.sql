-- One row per document, as users see it: the labels that pass their thresholds, and their probabilities.
-- Takes: decisions, top_k, min_probability, min_probabilities, otherwise
WITH thresholds AS (
  SELECT list(coalesce(value, $min_probability, class_thresholds[class]) ORDER BY class) AS bars
  FROM model.leaves
  LEFT JOIN weigh.per_label(input.min_probabilities) USING (label)
  CROSS JOIN model.arrays
  WHERE CASE
    WHEN CAST($otherwise AS VARCHAR) IS NOT NULL
      THEN error('otherwise does not work with several labels per text: a text with none gets an empty list.')
    ELSE true
  END
),
decided AS (
  SELECT doc, known_terms, log_odds, multi_label.assigned(log_odds, known_terms, bars) AS classes
  FROM input.decisions
  CROSS JOIN thresholds
)
SELECT
  doc,
  list_transform(classes, lambda class: labels[class]) AS predicted_labels,
  list_transform(classes, lambda class: multi_label.probability(log_odds[class])) AS probabilities,
  CAST(known_terms AS BIGINT) AS known_terms,
  CASE WHEN $top_k THEN list_transform(
    multi_label.ranked(generate_series(1, len(labels)), log_odds)[1:CAST($top_k AS BIGINT)],
    lambda class: {'label': labels[class], 'probability': multi_label.probability(log_odds[class])}
  ) END AS candidates
FROM decided
CROSS JOIN model.arrays
