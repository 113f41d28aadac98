-- One row per label that a model has learned.
SELECT label, documents, weight FROM input.counts WHERE term IS NULL AND label IS NOT NULL
