-- A text in lower case as Python writes it, and so as scikit-learn sees it: İ keeps its dot as
-- a combining mark, and a Σ that ends a word becomes ς.
-- Takes: text
SELECT
  $text AS text,
  '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' AS ignorable,
  '([\p{Lu}\p{Ll}\p{Lt}][' || ignorable || ']*)Σ'
    || '([' || ignorable || ']*(?:[^\p{Lu}\p{Ll}\p{Lt}' || ignorable || ']|$))' AS final_sigma,
  CASE
    WHEN contains(text, 'Σ') THEN regexp_replace(text, final_sigma, '\1ς\2', 'g')
    ELSE text
  END AS sigmas,
  lower(replace(sigmas, 'İ', 'i' || chr(775))) AS lowered
