-- The documents inside one of $folds folds, or outside it. Copies of a text share their fold.
-- Takes: documents, seed, folds, fold, inside
WITH chosen AS (
  SELECT *
  FROM input.documents
  WHERE (md5_number_lower(concat($seed, ' ', text_hash)) % $folds = $fold) = $inside
)
SELECT *
FROM chosen
-- A class cannot be learned from rows that all have the weight 0.
WHERE CASE WHEN $inside THEN true ELSE label IN (SELECT label FROM chosen WHERE weight > 0) END
