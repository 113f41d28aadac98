-- One row per document: its `predicted` classes, the likeliest `class` with its probability, the
-- `likely` ones that any usual threshold could let through, and its mean log loss over the labels.
-- Takes: decisions
WITH decided AS (
  SELECT
    doc, actual, known_terms, log_odds,
    multi_label.assigned(log_odds, known_terms, class_thresholds) AS predicted,
    multi_label.probabilities(log_odds) AS probabilities
  FROM input.decisions, model.arrays
)
SELECT
  doc, actual, known_terms, predicted,
  list_position(log_odds, list_max(log_odds)) AS class,
  list_max(probabilities) AS probability,
  list_filter(
    list_transform(probabilities, lambda probability, class: {'class': class, 'probability': probability}),
    lambda entry: entry.probability >= 0.1 OR list_contains(predicted, entry.class)
  ) AS likely,
  -- As in scikit-learn, no probability counts as less than the machine epsilon.
  list_avg(list_transform(probabilities, lambda probability, class:
    -ln(greatest(if(list_contains(actual, class), probability, 1 - probability), power(2, -52)))
  )) AS loss
FROM decided
