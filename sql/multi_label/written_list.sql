-- The items of a list that a program wrote into a cell, or NULL for any other text: ["a", "b"] from
-- JSON, ['a' 'b'] from NumPy, ('a',) from Python. [a, b] and {a,b} could be a label, unless $is_sure.
-- Takes: cell, is_sure
SELECT
  trim($cell) AS cell,
  '''(\\.|[^''\\])*''|"(\\.|[^"\\])*"' AS quoted,
  CASE
    WHEN starts_with(cell, '[') AND json_valid(cell) AND contains(cell, '"') THEN from_json(cell, '["VARCHAR"]')
    WHEN regexp_full_match(cell, 'set\(\)|[\[({]((' || quoted || ')[\s,]*)*[\])}]')
      THEN list_transform(regexp_extract_all(cell, quoted), lambda item: regexp_replace(item[2:-2], '\\([''"\\])', '\1', 'g'))
    WHEN $is_sure AND regexp_full_match(cell, '\[[\d\s]+\]') THEN regexp_extract_all(cell, '\d+')
    WHEN $is_sure THEN TRY_CAST('[' || cell[2:-2] || ']' AS VARCHAR[])
  END AS items
