-- The last level of a stored label.
-- Takes: label
SELECT CASE WHEN option.hierarchy THEN struct_extract($label, option.last_level) ELSE $label END AS leaf
