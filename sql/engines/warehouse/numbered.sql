-- The rows of a source, each with a number as sqlnb_doc.
-- Takes: source
SELECT * FROM spread((SELECT row_number() OVER () AS sqlnb_doc, * FROM input.source), sqlnb_doc) AS spread
