-- The terms of a text, given its tokens: n-grams of its words, then n-grams of their characters.
-- Takes: tokens
SELECT
  CASE
    WHEN option.stop_words THEN list_filter($tokens, lambda token: token COLLATE "C" NOT IN (option.stop_list))
    ELSE $tokens
  END AS kept,
  CASE WHEN option.stem THEN list_transform(kept, lambda token: tokenize.porter(token)) ELSE kept END AS words,
  -- Tokens are in lower case, so none is a marker. A marker alone is no term.
  CASE WHEN len(words) > 0 THEN flatten([['START'], words, ['END']]) ELSE words END AS marked,
  CASE
    WHEN option.word_runs THEN CASE
      WHEN option.markers THEN flatten([
        CASE WHEN option.has_single_words THEN words END, tokenize.ngrams(marked, false, option.word_runs, ' ')
      ])
      ELSE tokenize.ngrams(words, option.has_single_words, option.word_runs, ' ')
    END
    ELSE words
  END AS word_terms,
  flatten(list_transform(kept, lambda token: tokenize.char_ngrams(token))) AS character_terms,
  CASE
    WHEN option.only_characters THEN character_terms
    WHEN option.char_ngrams THEN list_concat(word_terms, character_terms)
    ELSE word_terms
  END AS terms
