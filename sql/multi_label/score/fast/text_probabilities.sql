-- score/text_probabilities.sql by the dense join, without `place`.
-- Takes: documents
WITH listed AS (
  SELECT doc, [each.class(this.column)] AS log_scores, multi_label.row_odds(arrays, log_scores, known_terms) AS log_odds
  FROM score.fast.text_scores(input.documents), model.arrays
),
cells AS (
  SELECT doc, generate_subscripts(log_scores, 1) AS class, unnest(log_scores) AS log_score, unnest(log_odds) AS log_odds
  FROM listed
)
SELECT doc, class, log_score, multi_label.probability(log_odds) AS probability FROM cells
