-- One row per row of a source, with its prediction.
WITH source AS NOT MATERIALIZED (SELECT * FROM input.source)
SELECT * FROM input.predict_table(source)
