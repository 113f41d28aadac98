-- The tokens of a text in any script: words of two or more letters, digits or underscores, with
-- their combining marks. A run in a script without spaces gives its characters and their pairs.
-- Takes: text
SELECT
  -- The letters and marks of Thai, Lao, Burmese, Khmer, kana and Han.
  '[\x{E01}-\x{E3A}\x{E40}-\x{E4E}\x{E81}-\x{ECD}\x{EDC}-\x{EDF}\x{1000}-\x{103F}\x{1050}-\x{108F}\x{1780}-\x{17D3}\x{3005}-\x{3007}\x{3041}-\x{309A}\x{309D}-\x{309F}\x{30A1}-\x{30FA}\x{30FC}-\x{30FF}\x{31F0}-\x{31FF}\x{3400}-\x{4DBF}\x{4E00}-\x{9FFF}\x{F900}-\x{FAFF}\x{FF66}-\x{FF9F}\x{20000}-\x{323AF}]+'
    AS unspaced,
  -- nfc_normalize() would end the text at a NUL.
  nfc_normalize(replace($text, chr(0), ' ')) AS composed,
  -- Engines disagree on the lower case of İ and of a final Σ.
  replace(lower(replace(composed, 'İ', 'i')), 'ς', 'σ') AS folded,
  -- No capital is left, so an X can mark those runs.
  regexp_replace(folded, unspaced, ' X\0 ', 'g') AS separated,
  regexp_extract_all(separated, CASE
    WHEN option.symbols THEN 'X[^ ]+|[\pL\pN_][\pL\pN\pM_]*|[\pP\pS]' ELSE 'X[^ ]+|[\pL\pN_][\pL\pN\pM_]+'
  END) AS runs,
  flatten(list_transform(runs, lambda run:
    CASE
      WHEN regexp_matches(run, '^X') THEN tokenize.ngrams(string_split(run, '')[2:], true, option.pair_size, '')
      ELSE [run]
    END
  )) AS tokens
