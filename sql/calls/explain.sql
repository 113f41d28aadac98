-- One row with all that an explanation shows, read from one state of the model.
SELECT
  (SELECT list(scores) FROM input.scores) AS scores,
  (SELECT list(terms) FROM input.terms) AS terms
