-- count/doc_terms.sql, with other columns of the document in the place of `doc`.
-- Takes: documents, carried
WITH numbered AS (SELECT row_number() OVER () AS position, * FROM input.documents)
SELECT $carried, term, count(*) AS count
FROM (SELECT position, $carried, unnest(tokenize.terms(text)) AS term FROM numbered)
GROUP BY position, $carried, term
