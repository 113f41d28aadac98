-- One row per class that an evaluation can mention: the model's, and those that it never saw.
-- Takes: actuals
SELECT class, label, parents FROM model.leaves
UNION ALL
SELECT class, label, parents FROM input.actuals WHERE is_unseen
