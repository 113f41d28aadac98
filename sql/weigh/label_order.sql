-- What classes are sorted by first: text goes by code point, whatever its collation or its order in an ENUM.
-- Takes: label
SELECT CASE WHEN typeof($label) = 'VARCHAR' OR typeof($label) LIKE 'ENUM%' THEN encode(CAST($label AS VARCHAR)) END AS key
