-- A document's spread as something above 0, which has a logarithm and any power.
-- Takes: spread
SELECT abs($spread) + 0.001 AS width
