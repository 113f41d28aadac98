-- Each text's scores once for each of its copies, beside the class that the copy is labelled with.
-- Takes: alphas, scores, documents
SELECT
  documents.doc * $alphas + scores.doc % $alphas AS doc,
  coalesce(leaves.class, 0) AS actual,
  known_terms,
  scores.class,
  log_score
FROM input.scores
JOIN input.documents ON documents.original = scores.doc // $alphas
LEFT JOIN model.leaves ON leaves.path = documents.label
