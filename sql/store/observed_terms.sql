-- One row per term and label that a model has learned: all that it counted, before any pruning.
SELECT term, label, count, occurrences, documents FROM input.counts WHERE term IS NOT NULL
