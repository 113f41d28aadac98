-- The probability from which a label is assigned. It is $threshold for the commonest label, and lower
-- for a rarer one, which would otherwise hardly ever get there.
-- Takes: threshold, rarity_power, documents, most_documents
SELECT $threshold * power(CAST($documents + 1 AS DOUBLE) / ($most_documents + 1), $rarity_power) AS threshold
