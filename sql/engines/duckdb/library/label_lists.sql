-- multi_label/score/predictions.sql under a model's table, with the added columns as a struct.
-- Takes: scores, min_probability, top_k
WITH classes AS (
  SELECT
    class, unnest([label], recursive := true) AS label, slope, shift, threshold AS own_threshold,
    documents AS own_documents, max(documents) OVER () AS most_documents
  FROM model.leaves JOIN multi_label.listed_curves(model.rows) USING (class) LEFT JOIN model.thresholds USING (class)
),
odds AS (
  SELECT
    doc, known_terms, class, label,
    multi_label.log_odds(log_score, multi_label.sharpness(length_power, known_terms), slope, shift) AS log_odds,
    {'label': label, 'probability': multi_label.probability(log_odds)} AS entry,
    score.passes(multi_label.probability(log_odds), known_terms, coalesce(
      $min_probability, own_threshold, multi_label.threshold(threshold, rarity_power, own_documents, most_documents)
    )) AS passes
  FROM input.scores JOIN classes USING (class), model.settings
),
listed AS (
  SELECT
    doc, known_terms, coalesce(list(entry ORDER BY -log_odds, class) FILTER (WHERE passes), []) AS entries,
    min_by(entry, (-log_odds, class), least(coalesce($top_k, 1), 999999)) AS candidates
  FROM odds
  GROUP BY doc, known_terms
)
SELECT doc, candidates, {
  'predicted_labels': list_transform(entries, lambda one: one.label),
  'probabilities': list_transform(entries, lambda one: one.probability),
  'known_terms': CAST(known_terms AS BIGINT)
} AS added
FROM listed
