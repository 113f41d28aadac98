-- The parts of what read_once.sql gave.

-- The counts of classes.
SELECT * FROM input.staged WHERE term IS NULL;

-- One row per row of the source.
SELECT doc, label, weight FROM input.staged WHERE term IS NULL;

-- The same, for the rows that can be learned from.
SELECT doc, label, weight FROM input.staged WHERE term IS NULL AND label IS NOT NULL;

-- One row per document and term.
SELECT doc, term, count FROM input.staged WHERE term IS NOT NULL
