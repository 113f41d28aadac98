-- One row: a temperature of the right size to start from, if any document's scores differ at all.
-- Takes: length_power, gaps
SELECT count(*) > 0 AS has_rivals, avg(margin / power(1 + known_terms, $length_power)) AS temperature
FROM input.gaps
