-- The terms of a text, given its tokens: n-grams of its words, then n-grams of their characters.
-- Takes: tokens
SELECT
  CASE
    WHEN option.stop_words THEN list_filter($tokens, lambda token: token COLLATE "C" NOT IN (option.stop_list))
    ELSE $tokens
  END AS kept,
  CASE WHEN option.stem THEN list_transform(kept, lambda token: tokenize.porter(token)) ELSE kept END AS words,
  CASE
    WHEN option.word_runs THEN tokenize.ngrams(words, option.has_single_words, option.word_runs, ' ')
    ELSE words
  END AS word_terms,
  flatten(list_transform(kept, lambda token: tokenize.char_ngrams(token))) AS character_terms,
  CASE
    WHEN option.only_characters THEN character_terms
    WHEN option.char_ngrams THEN list_concat(word_terms, character_terms)
    ELSE word_terms
  END AS terms
