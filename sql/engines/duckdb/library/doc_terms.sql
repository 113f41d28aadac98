-- The (doc, term, count) rows of documents, under a model's settings.
-- Takes: documents
WITH given AS NOT MATERIALIZED (SELECT doc, text, settings.* FROM input.documents, model.settings)
SELECT * FROM engine.library.entries(given)
