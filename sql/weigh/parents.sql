-- The levels above the last of a stored label, as text.
-- Takes: label
SELECT CAST([each.upper_level(CAST(struct_extract($label, this.level) AS VARCHAR))] AS VARCHAR[]) AS parents
