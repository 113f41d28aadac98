-- multi_label/ranked.sql with no list of structs.
-- Takes: classes, log_odds
SELECT coalesce(list(ranked_class ORDER BY -($log_odds)[ranked_class], ranked_class), [])
FROM (SELECT unnest($classes) AS ranked_class) AS listed
