-- Each run of $shortest to $longest neighbouring words, with spaces between the words.
SELECT
  $words AS words,
  flatten([input.each_size(
    CASE
      WHEN $is_single THEN words
      ELSE list_transform(words[$size:], lambda word, i: concat_ws(' ', input.each_offset(words[i + $offset])))
    END
  )]) AS ngrams
