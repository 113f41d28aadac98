-- No rows, which the planner takes for far more than the model has. A union with them makes it stream
-- that side of a join and hold the other. They are from tables, because any other input costs the
-- order of the rows, or all threads but one.
SELECT a.lift FROM model.term_weights AS a, model.term_weights AS b WHERE a.lift + 1 < a.lift
