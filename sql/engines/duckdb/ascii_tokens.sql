-- The tokens of an ASCII text under the "words" or the "sklearn" tokenizer. Compiling their
-- Unicode classes would take longer than all the rest of classifying one text.
SELECT regexp_extract_all(lower($text), '\w\w+') AS tokens
