-- The tokens of a text under "words", "symbols" or "sklearn", by a short way for ASCII, and for Latin
-- and Cyrillic that lower() is enough to fold.
-- Unless $is_exact, strings that are too short to be tokens stay among them.
-- Takes: text, is_exact
SELECT
  $text AS text,
  -- A regular expression pays for each match, so the commonest separators go before it.
  regexp_replace(
    replace(replace(replace(lower(text), ', ', ' '), '. ', ' '), chr(10), ' '), '[^\w À-ҁ][^\wÀ-ҁ]*', ' ', 'g'
  ) AS spaced,
  CASE
    WHEN option.symbols THEN CASE
      WHEN strlen(text) = length(text) THEN tokenize.fast.ascii(text) ELSE tokenize.words(text, $is_exact)
    END
    WHEN strlen(text) = length(text) OR NOT regexp_matches(text, '[^\x00-§«°»¿-ÖØ-Þà-öø-įı-ȹЀ-ҁ‐-…€]')
      THEN tokenize.split(spaced, $is_exact)
    WHEN option.token_pattern
      THEN tokenize.split(regexp_replace(tokenize.lower(text), '[^\pL\pN_ ]+', ' ', 'g'), $is_exact)
    ELSE tokenize.words(text, $is_exact)
  END AS pieces
