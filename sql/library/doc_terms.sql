-- count/doc_terms.sql under the settings of a model's table.
-- Takes: documents
SELECT * FROM count.doc_terms((SELECT doc, text, settings.* FROM input.documents CROSS JOIN model.settings))
