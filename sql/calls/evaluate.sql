-- An evaluation, with each of its tables as text beside its type. That way the tables pass through
-- Python unchanged, whatever the type of the labels.
SELECT
  COLUMNS(lambda name: NOT list_contains($tables, name)),
  input.each_table({'rows': CAST($table AS VARCHAR), 'type': typeof($table)})
FROM input.evaluation
