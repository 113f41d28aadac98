-- The rows that can be learned from.
SELECT doc, original, lot, label, weight, text FROM input.examples WHERE is_usable
