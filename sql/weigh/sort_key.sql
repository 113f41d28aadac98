-- What puts text labels in code point order, whatever their collation or their order in an ENUM.
SELECT
  CASE
    WHEN typeof($label) = 'VARCHAR' OR typeof($label) LIKE 'ENUM%' THEN encode(CAST($label AS VARCHAR))
  END AS sort_key
