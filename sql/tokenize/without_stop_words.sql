-- The tokens that are not stop words.
SELECT list_filter($tokens, lambda token: token NOT IN ($stop_words_listed)) AS tokens
