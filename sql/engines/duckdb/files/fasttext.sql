-- One row per line of a fastText file: its text, and the words that are marked as labels.
-- Takes: lines
SELECT
  trim(regexp_replace("1", '(^|\s)__label__\S+', '', 'g')) AS text,
  regexp_extract_all("1", '(?:^|\s)__label__(\S+)', 1) AS label
FROM input.lines
