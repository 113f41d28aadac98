-- Each run of $shortest to $longest characters in a token that has a space on either side, or all
-- of it where it is shorter. Tokens are in lower case, so the prefix "C:" keeps these apart.
SELECT
  -- A list, because substring() walks from the start and would be quadratic in a long token.
  string_split(' ' || $token || ' ', '') AS characters,
  flatten(list_transform(
    generate_series(least($shortest, len(characters)), least($longest, len(characters))),
    lambda size: list_transform(
      generate_series(1, len(characters) - size + 1),
      lambda i: 'C:' || list_aggregate(characters[i:i + size - 1], 'string_agg', '')
    )
  )) AS ngrams
