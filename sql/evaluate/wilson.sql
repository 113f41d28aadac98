-- An end of the 95% Wilson interval for a share of $size trials: the lower for a $side of -1.
SELECT
  CAST(1.959963984540054 AS DOUBLE) AS z,
  ($share + z * z / (2 * $size) + $side * z * sqrt($share * (1 - $share) / $size + z * z / (4 * $size * $size)))
    / (1 + z * z / $size) AS bound
