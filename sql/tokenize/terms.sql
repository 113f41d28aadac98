-- The terms of a text, given its tokens: n-grams of its words, then n-grams of their characters.
SELECT
  CASE WHEN $stop_words THEN input.without_stop_words($tokens) ELSE $tokens END AS kept,
  CASE WHEN $stem THEN list_transform(kept, lambda token: input.porter(token)) ELSE kept END AS words,
  CASE WHEN $has_ngrams THEN input.ngrams_of(words) ELSE words END AS word_terms,
  CASE
    WHEN $char_ngrams THEN flatten([
      CASE WHEN $has_words THEN word_terms ELSE [] END,
      flatten(list_transform(kept, lambda token: input.char_ngrams_of(token)))
    ])
    ELSE word_terms
  END AS terms
