-- Wilson's bound for a share of $size trials, $z standard errors above it.
-- Takes: share, size, z
SELECT
  power($z, 2) / $size AS pull,
  $z * sqrt(($share * (1 - $share) + pull / 4) / $size) AS spread,
  greatest(0, least(($share + pull / 2 + spread) / (1 + pull), 1)) AS bound
