-- Everything that training learns from its documents: a row per term and label, and a row with no
-- term per label.
SELECT label, documents, weight FROM input.class_counts
UNION ALL BY NAME
SELECT term, label, count, occurrences, documents FROM input.term_counts
