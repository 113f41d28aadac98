-- library/kept.sql without an earlier prediction. Other engines refuse a name twice; DuckDB would rename the new one.
-- Takes: source
SELECT COLUMNS(lambda name: lower(name) NOT IN (option.added_by_predict)) FROM input.source
