-- What a model has learned: all that it counted, before any pruning.
CREATE OR REPLACE TABLE model.observed_classes AS
SELECT label, documents, weight FROM input.counts WHERE term IS NULL AND label IS NOT NULL;

CREATE OR REPLACE TABLE model.observed_terms AS
SELECT term, label, count, occurrences, documents FROM input.counts WHERE term IS NOT NULL
