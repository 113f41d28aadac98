-- The stem of a lower-case English word, by the steps of Porter (1980).
-- A stem's measure is how often a consonant follows a vowel in it. Y is a y that is a consonant.
-- Takes: word
SELECT
  '^.*[aeiouy][^aeiouy]' AS measure_1,
  '^.*[aeiouy][^aeiouy].*[aeiouy][^aeiouy]' AS measure_2,
  regexp_replace($word, '(^|[aeiouy])y', '\1Y', 'g') AS marked,

  -- Plurals.
  regexp_replace(marked, '(ss|i)es$|(^|[^s])s$', '\1\2') AS step_1a,

  -- -eed, -ed and -ing. After the last two: restore an e, or undo a doubled consonant.
  CASE
    WHEN regexp_matches(step_1a, 'eed$')
      THEN regexp_replace(step_1a, '([aeiouy][^aeiouy].*ee)d$', '\1')
    WHEN regexp_matches(step_1a, '[aeiouy].*(ed|ing)$') THEN regexp_replace(
      regexp_replace(
        regexp_replace(step_1a, '(ed|ing)$', ''),
        '(at|bl|iz|^[^aeiouy]+[aeiouy][^aeiouywxY])$', '\1e'
      ),
      '(?:(b)b|(d)d|(f)f|(g)g|(m)m|(n)n|(p)p|(r)r|(t)t)$', '\1\2\3\4\5\6\7\8\9'
    )
    ELSE step_1a
  END AS step_1b,

  regexp_replace(step_1b, '([aeiouy].*)[yY]$', '\1i') AS step_1c,

  tokenize.swap_suffix(
    step_1c, measure_1,
    '(?:a?tional|[ea]nci|izer|(?:ab|al|ent|e|ous)li|(?:iz)?ation|ator|alism|(?:ive|ful|ous)ness|(?:al|iv|bil)iti)$',
    ' ational=ate tional=tion enci=ence anci=ance izer=ize abli=able alli=al entli=ent eli=e ousli=ous'
      || ' ization=ize ation=ate ator=ate alism=al iveness=ive fulness=ful ousness=ous aliti=al iviti=ive biliti=ble '
  ) AS step_2,

  tokenize.swap_suffix(
    step_2, measure_1,
    '(?:icate|ative|alize|iciti|ical|ful|ness)$', ' icate=ic ative= alize=al iciti=ic ical=ic ful= ness= '
  ) AS step_3,

  regexp_replace(
    step_3,
    '(?:al|[ae]nce|er|ic|[ai]ble|ant|e?ment|ent|([st])ion|ou|ism|ate|iti|ous|ive|ize)$', '\1'
  ) AS shortened,
  CASE WHEN regexp_matches(shortened, measure_2) THEN shortened ELSE step_3 END AS step_4,

  -- A final e goes, except after one short syllable.
  CASE
    WHEN regexp_matches(step_4, '^[^aeiouy]+[aeiouy][^aeiouywxY]e$') THEN step_4
    ELSE regexp_replace(step_4, '([aeiouy][^aeiouy].*)e$', '\1')
  END AS step_5a,

  CASE
    WHEN regexp_matches(step_5a, 'll$') AND regexp_matches(step_5a, measure_2) THEN left(step_5a, length(step_5a) - 1)
    ELSE step_5a
  END AS step_5b,

  replace(step_5b, 'Y', 'y') AS stem
