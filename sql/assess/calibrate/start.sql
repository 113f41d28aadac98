-- One row: a temperature of the right size to start from, if any document's scores differ at all.
-- Takes: length_power, spread_power, gaps
SELECT
  count(*) > 0 AS has_rivals,
  avg(margin * score.sharpness(1, $length_power, $spread_power, known_terms, spread)) AS temperature
FROM input.gaps
