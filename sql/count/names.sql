-- Whether a value, of any type, stands for a label.
SELECT input.converted($value, $label) = $label AS is_match
