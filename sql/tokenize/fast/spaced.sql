-- A text in lower case with nothing but spaces between its tokens, if unusual.sql is not in it.
-- A regular expression pays for each match, so the commonest separators go before it.
-- Takes: text, also_letters
SELECT
  replace(lower($text), chr(10), ' ') AS line,
  '\wÀ-\x{5EA}\x{620}-\x{950}०-९Ḁ-ỿ' AS letters,
  CASE
    WHEN option.symbols THEN regexp_replace(
      replace(replace(line, ',', ' , '), '.', ' . '), '([^\x00- ,.\x7F-\xA0' || letters || '])|[\x00-\x1F\x7F-\xA0]', ' \1 ', 'g'
    )
    ELSE regexp_replace(
      replace(replace(line, ', ', ' '), '. ', ' '),
      '[^ ' || letters || $also_letters || '][^' || letters || $also_letters || ']*', ' ', 'g'
    )
  END AS spaced
