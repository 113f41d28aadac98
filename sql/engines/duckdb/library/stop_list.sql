-- Stop words as their tokens are spelled, from 'english' or a list.
-- Takes: stop_words, tokenizer, english
SELECT CASE
  WHEN CAST($stop_words AS VARCHAR) = 'english' THEN string_split($english, ' ')
  WHEN $tokenizer IN ('words', 'symbols')
    THEN list_transform(TRY_CAST($stop_words AS VARCHAR[]), lambda word: tokenize.fold(word))
  ELSE list_transform(TRY_CAST($stop_words AS VARCHAR[]), lambda word: tokenize.lower(word))
END AS stop_list
