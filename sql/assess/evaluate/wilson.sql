-- An end of the 95% Wilson interval for a share of $size trials: the lower for a $side of -1.
SELECT
  CAST(1.959963984540054 AS DOUBLE) AS z,
  z * z / $size AS pull,
  sqrt(pull * $share * (1 - $share) + pull * pull / 4) AS spread,
  ($share + pull / 2 + $side * spread) / (1 + pull) AS bound
