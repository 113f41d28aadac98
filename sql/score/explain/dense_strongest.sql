-- strongest.sql of score/term_contributions.sql by a join with dense weights, for a model that ignores
-- unknown terms. A document's best terms so far cannot spill to disk, so each is held as one number: its
-- strength in the high bits, and in the 24 low ones its place from the end of the sorted terms.
-- Takes: doc_terms, rivals, n
WITH listed AS (
  SELECT term, idf, row_number() OVER (ORDER BY term DESC) - 1 AS place, [each.node(this.column)] AS weights
  FROM model.dense_weights
),
terms AS (
  SELECT doc, place, count.value(count, idf) AS value, value * (weights[winner] - weights[loser]) AS pull
  FROM input.doc_terms
  JOIN engine.build_side(listed) AS listed ON listed.term = doc_terms.term
  JOIN either(CASE WHEN option.hierarchy THEN score.forks(input.rivals) ELSE (SELECT * FROM input.rivals) END) AS forks USING (doc)
),
ranked AS (SELECT *, (CAST(least(abs(pull) * 1e6, 5e11) AS BIGINT) << 24) + place AS strength FROM terms),
best AS (
  SELECT
    doc, max(strength, $n) AS strengths, max_by(pull, strength, $n) AS pulls,
    CASE WHEN option.tfidf THEN count.fast.norm(value) ELSE 1 END AS length
  FROM ranked
  GROUP BY doc
),
named AS (
  SELECT doc, pulls, length, list_select(by_place, list_transform(strengths, lambda held: held % 16777216 + 1)) AS terms
  FROM best, (SELECT list(term ORDER BY place) AS by_place FROM listed)
)
SELECT doc, list_transform(terms, lambda found, i: {'term': found, 'contribution': pulls[i] / length}) AS reasons FROM named
