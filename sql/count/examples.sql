-- One row per row of the source. A row that cannot be learned from has no label here.
-- In a hierarchy, `label` is a struct of the levels, so counting need not know about them.
-- Takes: source, id, numbered, each_level, label, weight, text, content
SELECT
  CASE WHEN $id THEN $id WHEN $numbered THEN row_number() OVER () END AS doc,
  CASE
    WHEN input.each_level(count.is_blank(this.level)) OR CASE WHEN $text THEN $text IS NULL ELSE false END THEN NULL
    ELSE $label
  END AS label,
  CAST($weight AS DOUBLE) AS weight,
  $content
FROM input.source
