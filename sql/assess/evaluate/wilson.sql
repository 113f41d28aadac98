-- An end of the 95% Wilson interval for a share of $size trials: the lower for a $side of -1.
-- Takes: share, size, side
SELECT
  -- The square of 1.96, the normal quantile.
  CAST(3.841458820694124 AS DOUBLE) / $size AS pull,
  sqrt(pull * $share * (1 - $share) + pull * pull / 4) AS spread,
  greatest(0, least(($share + pull / 2 + $side * spread) / (1 + pull), 1)) AS bound
