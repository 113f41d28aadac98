-- Whether a value, of any type, stands for a label.
-- Takes: value, label
SELECT count.convert($value, $label) = $label AS is_match
