-- One row per labelled row, with its labels as a list of text. A label that fits the type of the
-- model's own is spelled as they are: 1 and not 1.0.
-- Takes: labelled
WITH given AS (
  SELECT row_number() OVER () AS doc, text, multi_label.label_list(label, option.label_separator, option.label_separator) AS items
  FROM input.labelled
),
converted AS (
  SELECT doc, text, list_transform(items, lambda item: coalesce(CAST(count.convert(item, label) AS VARCHAR), item)) AS spellings
  FROM given, (SELECT label FROM model.leaves LIMIT 1)
)
SELECT doc, text, multi_label.label_list(spellings, NULL, false) AS labels, text IS NOT NULL AND spellings IS NOT NULL AS is_usable
FROM converted
