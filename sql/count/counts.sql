-- Everything that training learns from its documents: a row per term and label, and a row with no
-- term per label.
-- Takes: documents, doc_terms
SELECT label, documents, weight FROM count.class_counts(input.documents)
UNION ALL BY NAME
SELECT term, label, count, occurrences, documents FROM count.term_counts(input.documents, input.doc_terms)
