-- count/doc_terms.sql within each row. Under plain counts each occurrence keeps a row, which is quicker still.
-- Takes: documents
WITH listed AS (SELECT doc, tokenize.terms(text) AS terms, option.binary OR option.tfidf AS is_counted FROM input.documents),
counted AS (SELECT doc, terms, CASE WHEN is_counted THEN list_histogram(terms) END AS counts FROM listed)
SELECT
  doc, unnest(if(counts IS NULL, terms, map_keys(counts))) COLLATE "C" AS term,
  coalesce(CAST(unnest(map_values(counts)) AS BIGINT), 1) AS count
FROM counted
