-- The items of a list as one string. array_to_string() is a macro here, which computes the list twice.
-- Takes: items, glue
SELECT list_aggregate($items, 'string_agg', $glue) AS joined
