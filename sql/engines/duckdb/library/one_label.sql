-- True, or an error for a model with several labels per text.
-- Takes: name
SELECT CASE WHEN engine.library.has_lists() THEN multi_label.refused($name) ELSE true END AS is_one
