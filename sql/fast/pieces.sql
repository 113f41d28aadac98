-- The tokens of a text under the "words" or the "sklearn" tokenizer, among leftovers that are
-- shorter than any token. Blanking the separators and splitting on spaces takes half the time of
-- extracting matches, and is the same wherever a text needs no more care than lower().
SELECT
  $text AS text,
  -- All but Latin without İ, Cyrillic, punctuation, currency signs and pictographs.
  '[^\x00-\x{12F}\x{131}-\x{239}\x{400}-\x{481}\x{2010}-\x{206F}\x{20A0}-\x{20BF}\x{1F300}-\x{1FAFF}]'
    AS needs_care,
  CASE
    -- A regular expression pays for each match, so the commonest separators go before it.
    WHEN strlen(text) = length(text) THEN regexp_replace(
      replace(replace(replace(lower(text), ', ', ' '), '. ', ' '), chr(10), ' '),
      '[^a-z0-9_ ][^a-z0-9_]*', ' ', 'g'
    )
    WHEN NOT regexp_matches(text, needs_care)
      THEN regexp_replace(lower(text), '[^\pL\pN_ ][^\pL\pN_]*', ' ', 'g')
    WHEN text IS NOT NULL
      THEN coalesce(array_to_string(input.tokens(text), ' '), '')
  END AS spaced,
  string_split(spaced, ' ') AS pieces
