-- The setting memory_limit in bytes. "No limit" is a number too large to parse.
SELECT coalesce(try(parse_formatted_bytes(current_setting('memory_limit'))), 1e18) AS memory_limit
