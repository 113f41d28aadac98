-- Finds the terms of one text without reading all the others.
CREATE INDEX dense_weights_by_term ON model.dense_weights (term)
