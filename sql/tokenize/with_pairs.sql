-- A run's characters, then each overlapping pair of them.
SELECT
  $characters AS characters,
  list_concat(
    characters,
    list_transform(characters[2:], lambda second, i: characters[i] || second)
  ) AS tokens
