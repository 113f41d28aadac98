-- A JSON value of any type, as text. Python's json module writes a missing one as a bare NaN.
-- Takes: value
SELECT json_extract_string(nullif($value::VARCHAR, 'NaN'), '$') AS text
