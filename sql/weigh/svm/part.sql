-- The rows of matrix.sql for the documents under one parent.
-- Takes: matrix, documents, parent
SELECT *
FROM input.matrix
WHERE doc IN (SELECT number FROM input.documents JOIN model.routes USING (class) WHERE parent = $parent)
