-- One of $parts equal parts of the documents, drawn at random. Part 0 of 4 lies within part 0 of 2.
-- To learn from, it holds only rows with a weight and with a label that the model has.
-- Takes: documents, parts, part, to_learn
SELECT *
FROM input.documents
WHERE text_hash % $parts = $part
  AND CASE WHEN $to_learn THEN weight > 0 AND label IN (SELECT path FROM model.leaves) ELSE true END
