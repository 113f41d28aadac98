-- score/term_contributions.sql by a join with dense weights, for a model that ignores unknown terms.
-- Takes: doc_terms, rivals
WITH listed AS (SELECT term, idf, [each.node(this.column)] AS weights FROM model.dense_weights),
terms AS (
  SELECT doc, doc_terms.term, count.value(count, idf) AS value, weights[winner] - weights[loser] AS pull
  FROM input.doc_terms
  JOIN engine.build_side(listed) AS listed ON listed.term = doc_terms.term
  JOIN either(CASE WHEN option.hierarchy THEN score.forks(input.rivals) ELSE (SELECT * FROM input.rivals) END) AS forks USING (doc)
)
SELECT
  doc, term,
  pull * value / CASE WHEN option.tfidf THEN sqrt(sum(value * value) OVER (PARTITION BY doc)) ELSE 1 END AS contribution
FROM terms
