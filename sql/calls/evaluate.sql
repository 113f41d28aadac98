-- An evaluation, with its tables in a form that Python can hold.
SELECT
  COLUMNS(lambda name: NOT list_contains($tables, name)),
  input.each_table(input.as_text($table))
FROM input.evaluation
