-- The text and the label of each row to train on, or an error for an argument that will not do.
-- Takes: arguments, variant, alpha, tokenizer, ngrams, stop_words, weighting
SELECT * FROM (SELECT * FROM input.arguments) AS named(text, label)
WHERE engine.macros.check_quotes(input.arguments) AND CASE
  WHEN $variant IN (option.variants) IS NOT true
    THEN error(concat('sqlnb_train has no variant ', $variant, '. It has ', option.variant_names, '.'))
  WHEN $tokenizer IN (option.tokenizers) IS NOT true THEN error('tokenizer must be one of ' || option.tokenizer_names || '.')
  WHEN $weighting IN ('count', 'binary', 'tfidf') IS NOT true THEN error('weighting must be count, binary or tfidf.')
  WHEN option.binary AND option.tfidf THEN error('This variant sees only which terms occur, so tfidf cannot apply.')
  WHEN ($alpha BETWEEN option.min_alpha AND option.max_alpha) IS NOT true THEN error('alpha must be a number above 0.')
  WHEN (len($ngrams) = 2 AND ($ngrams)[1] BETWEEN 1 AND ($ngrams)[2] AND ($ngrams)[2] <= option.max_ngram) IS NOT true
    THEN error('ngrams must be [shortest, longest], with sizes from 1 to ' || option.max_ngram || '.')
  WHEN typeof($stop_words) = 'VARCHAR' AND CAST($stop_words AS VARCHAR) <> 'english'
    THEN error('stop_words must be ''english'' or a list.')
  WHEN typeof(label) LIKE 'STRUCT%' THEN error('The label must be one plain column.')
  ELSE count.check_is_single(label, true)
END
