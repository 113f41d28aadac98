-- count/doc_terms.sql within each row, which takes half the time and no memory for groups.
SELECT * EXCLUDE (entry), entry.key AS term, CAST(entry.value AS BIGINT) AS count
FROM (
  SELECT $carried, unnest(map_entries(list_histogram(input.terms(text)))) AS entry
  FROM input.documents
)
