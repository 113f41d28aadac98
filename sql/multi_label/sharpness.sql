-- score/sharpness.sql for labels that do not compete, and so have no spread.
-- Takes: length_power, known_terms
SELECT power(1 + $known_terms, -$length_power) AS sharpness
