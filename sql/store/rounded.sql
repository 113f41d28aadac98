-- A number in whole millionths. Its last digits can change with the order of a sum.
-- Takes: number
SELECT CAST(floor(least(greatest($number, -1e9), 1e9) * 1e6 + 0.5) AS BIGINT) AS rounded
