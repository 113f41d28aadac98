-- count/examples.sql, with whether both models can be judged on each row.
-- Takes: examples, candidate_text
SELECT *, label IS NOT NULL AND $candidate_text IS NOT NULL AS is_usable FROM input.examples
