-- The rows of a model's table. Any other table gives none, and so is refused by its lack of settings.
-- Takes: model_table
SELECT
  CAST(kind AS VARCHAR) AS kind, CAST(name AS VARCHAR) AS name, CAST(term AS VARCHAR) AS term,
  -- A missing label needs a type, and none goes with both lists and single values.
  struct_extract({'none': false, 'given': label}, if(typeof([label]) = typeof([NULL]), 'none', 'given')) AS label,
  TRY_CAST(class AS INTEGER) AS class, CAST(text AS VARCHAR) AS text, TRY_CAST(value AS DOUBLE) AS value,
  TRY_CAST(documents AS BIGINT) AS documents
FROM (
  SELECT * FROM query_table($model_table)
  UNION ALL BY NAME
  SELECT NULL AS kind, NULL AS name, NULL AS term, NULL AS label, NULL AS class, NULL AS text, NULL AS value, NULL AS documents
  WHERE false
)
