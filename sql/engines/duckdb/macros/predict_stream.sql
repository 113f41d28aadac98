-- predict_table.sql in constant memory. In place of a number, each row carries itself along, so
-- nothing has to be held, joined back or sorted.
WITH carried AS NOT MATERIALIZED (SELECT sqlnb_row AS sqlnb_doc, * FROM query_table($source) AS sqlnb_row),
documents AS NOT MATERIALIZED (SELECT * FROM input.documents(carried))
SELECT
  unnest(doc),
  CASE
    WHEN known_terms IS NOT NULL
      THEN COLUMNS(lambda name: name <> 'doc' AND (name <> 'candidates' OR $top_k IS NOT NULL))
  END
FROM input.predictions(documents)
