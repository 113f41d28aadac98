-- One row per document: what an evaluation needs of its decision.
SELECT doc, actual, class, probability, margin, sharpness, actual_probability FROM input.decisions
