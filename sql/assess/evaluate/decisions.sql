-- One row per document: what an evaluation needs of its decision.
-- Takes: decisions
SELECT doc, actual, known_terms, class, probability, margin, sharpness, actual_probability FROM input.decisions
