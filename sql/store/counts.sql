-- A model's stored counts, in the shape of count/counts.sql.
SELECT label, documents, weight FROM model.observed_classes
UNION ALL BY NAME
SELECT term, label, count, occurrences, documents FROM model.observed_terms
