-- One row per term of the vocabulary and class that it occurred in.
SELECT term, leaves.label, count, class
FROM model.observed_terms
JOIN model.leaves ON leaves.path = observed_terms.label
WHERE CASE WHEN option.prunes THEN term IN (SELECT term FROM model.vocabulary) ELSE true END
