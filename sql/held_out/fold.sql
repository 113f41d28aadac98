-- The documents inside one of $folds folds, or outside it. Copies of a text share their fold.
SELECT *
FROM input.documents
WHERE (md5_number_lower(concat($seed, ' ', lot)) % $folds = $fold) = $inside
-- A class cannot be learned from rows that all have the weight 0.
QUALIFY sum(weight) OVER (PARTITION BY label) > 0 OR $inside
