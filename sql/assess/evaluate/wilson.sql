-- An end of the 95% Wilson interval for a share of $size trials: the lower for a $side of -1.
-- Takes: share, size, side
SELECT assess.evaluate.bound($share, $size, $side * assess.z_95()) AS bound
