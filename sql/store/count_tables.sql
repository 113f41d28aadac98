-- The tables that hold rows in the shape of count/counts.sql.
-- Takes: counts

-- One row per label that the model has learned.
CREATE TABLE model.observed_classes AS
SELECT label, documents, weight FROM input.counts WHERE term IS NULL AND label IS NOT NULL;

-- One row per term and label that the model has learned: all that it counted, before any pruning.
CREATE TABLE model.observed_terms AS
SELECT term, label, count, occurrences, documents FROM input.counts WHERE term IS NOT NULL;
