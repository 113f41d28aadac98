-- One row per text, as a table of documents to score.
SELECT doc, text, CAST(NULL AS INTEGER) AS actual FROM input.documents WHERE doc = original
