-- The tokens of a text under the "words" or the "sklearn" tokenizer, among leftovers that are
-- shorter than any token. Blanking the separators and splitting on spaces takes half the time of
-- extracting matches, and is the same wherever a text needs no more care than lower().
-- Takes: text
SELECT
  $text AS text,
  CASE
    -- A regular expression pays for each match, so the commonest separators go before it.
    WHEN strlen(text) = length(text) THEN regexp_replace(
      replace(replace(replace(lower(text), ', ', ' '), '. ', ' '), chr(10), ' '),
      '[^a-z0-9_ ][^a-z0-9_]*', ' ', 'g'
    )
    WHEN NOT tokenize.fast.needs_care(text)
      THEN regexp_replace(lower(text), '[^\pL\pN_ ][^\pL\pN_]*', ' ', 'g')
    WHEN text IS NOT NULL
      THEN coalesce(array_to_string(tokenize.tokens(text), ' '), '')
  END AS spaced,
  string_split(spaced, ' ') AS pieces
