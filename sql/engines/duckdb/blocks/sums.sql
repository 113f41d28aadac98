-- One row per document and block of blocks/lifts.sql in which its terms have a lift: the sums of
-- value * lift, as a list. Block -1 holds the number of known terms and the total of the values.
-- Only the lifts of the terms at hand are read, so this suits a model of any size.
-- Takes: doc_terms
WITH terms AS MATERIALIZED (
  SELECT *
  FROM count.term_values(input.doc_terms, model.vocabulary)
  WHERE CASE WHEN option.smooth THEN true ELSE is_known END
  -- With a document's terms together, its sums stay in the processor's cache and are made only once.
  ORDER BY doc
),
at_hand AS (SELECT * FROM model.term_weights WHERE term IN (SELECT term FROM terms)),
-- build_side.sql would hold the blocks three times more, and could not spill them.
padded AS (SELECT doc, term, value FROM terms UNION ALL SELECT NULL, NULL, NULL FROM engine.no_rows())
SELECT doc, block, [each.lane(sum(value * this.lane))] AS lifts
FROM padded
JOIN engine.blocks.lifts(at_hand) USING (term)
GROUP BY doc, block
UNION ALL
SELECT doc, -1, [sum(CASE WHEN option.binary THEN 1 ELSE count END) FILTER (WHERE is_known), sum(value)]
FROM terms
GROUP BY doc
