-- One row per usable example, with the class of its label.
-- Takes: examples, actuals
SELECT doc, text, class AS actual
FROM input.examples
JOIN engine.build_side(input.actuals) AS actuals
  ON actuals.label = examples.label
  AND actuals.spelling = CAST(examples.label AS VARCHAR) COLLATE "C"
  AND CASE WHEN option.hierarchy THEN actuals.above IS NOT DISTINCT FROM examples.above ELSE true END
WHERE is_usable
