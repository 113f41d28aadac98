-- What input.report makes of a model's decisions on the labelled rows of a table or view.
WITH arguments AS NOT MATERIALIZED (SELECT $text, $label, $parents FROM query_table($source)),
examples AS MATERIALIZED (
  SELECT
    row_number() OVER () AS doc,
    CAST(text AS VARCHAR) AS text,
    label,
    CAST(above AS VARCHAR[]) AS above,
    NOT (
      text IS NULL
      OR input.is_blank(label)
      OR list_filter(coalesce(CAST(above AS VARCHAR[]), []), lambda level: input.is_blank(level)) <> []
    ) AS is_usable
  FROM (SELECT * FROM arguments) AS named(text, label, above)
),
actuals AS (SELECT * FROM input.actuals(examples) WHERE input.check_quotes(arguments) AND $model_is_ours),
documents AS NOT MATERIALIZED (
  SELECT doc, text, class AS actual
  FROM examples
  JOIN input.build_side(actuals) AS actuals
    ON actuals.label = examples.label AND actuals.above IS NOT DISTINCT FROM examples.above
  WHERE is_usable
)
SELECT * FROM input.report(examples, actuals, documents)
