-- What gives the tokens of tokenize/fence.sql, with only the unusual words of a text sent through it.
-- Takes: text
SELECT
  $text AS text,
  CASE
    -- In a script such as Chinese, picking them out would save nothing.
    WHEN strlen(text) > 2 * length(text) AND regexp_matches(text, '^[ -~]*[^\x00-\x{97F}]') THEN ['', text]
    -- Like any control character, chr(1) only parts words, and so it is free to mark them.
    ELSE string_split(regexp_replace(
      replace(text, chr(1), ' '), '(?:[^ ]*' || tokenize.fast.unusual('') || '[^ ]* ?)+', chr(1) || '\0' || chr(1), 'g'
    ), chr(1))
  END AS parts,
  tokenize.fast.joined(list_transform(parts, lambda part, i:
    CASE
      WHEN i % 2 = 0 THEN tokenize.fence(part)
      WHEN option.symbols THEN replace(tokenize.fast.spaced(part, ''), 'ς', 'σ')
      ELSE replace(replace(replace(lower(part), ', ', ' '), '. ', ' '), 'ς', 'σ')
    END
  ), '') AS fenced
