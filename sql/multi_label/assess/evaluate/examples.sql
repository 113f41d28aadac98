-- One row per labelled row, with its labels as a list of text.
-- Takes: labelled
WITH listed AS (SELECT text, multi_label.label_list(label, option.label_separator, option.label_separator) AS labels FROM input.labelled)
SELECT row_number() OVER () AS doc, text, labels, text IS NOT NULL AND labels IS NOT NULL AS is_usable FROM listed
