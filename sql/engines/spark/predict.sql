-- The label of one text, or its list of them. Picking several takes a lambda, near which Spark
-- allows no subquery, so a function has done that.
-- Takes: labels, scored, picked
SELECT CASE WHEN option.multi_label THEN $picked ELSE ($labels)[($scored).class] END AS label
