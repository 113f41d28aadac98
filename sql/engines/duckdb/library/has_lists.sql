-- Whether a model's table is of several labels per text. A macro's columns can depend on no value,
-- but they can on a type.
SELECT typeof((SELECT list(label) FROM model.rows)) LIKE '%][]' AS has_lists
