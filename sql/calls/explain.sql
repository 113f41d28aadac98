-- One row with all that an explanation shows, read from one state of the model.
WITH scores AS (SELECT * FROM input.scores), terms AS (SELECT * FROM input.terms)
SELECT
  input.packed(scores) AS scores,
  input.packed(terms) AS terms
