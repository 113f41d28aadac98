-- A table macro over any source. The macro takes a name, so the source is given one.
-- Takes: inputs, source, outputs, table_macro
WITH source AS NOT MATERIALIZED (SELECT $inputs FROM input.source)
SELECT $outputs FROM input.table_macro(source)
