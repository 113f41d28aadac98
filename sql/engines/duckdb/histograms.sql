-- count/doc_terms.sql within each row, which takes half the time and no memory for groups. Other
-- columns of the document can be carried in the place of `doc`.
-- Takes: documents, carried
SELECT * EXCLUDE (entry), entry.key COLLATE "C" AS term, CAST(entry.value AS BIGINT) AS count
FROM (
  SELECT $carried, unnest(map_entries(list_histogram(tokenize.terms(text)))) AS entry
  FROM input.documents
)
