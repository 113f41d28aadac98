-- The documents inside one of $folds folds, or outside it. Copies of a text share their fold.
SELECT *
FROM input.documents
WHERE (md5_number_lower(concat($seed, ' ', lot)) % $folds = $fold) = $inside
