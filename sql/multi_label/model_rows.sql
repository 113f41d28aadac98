-- What a model's table also has with several labels per text: a row for all documents, as class 0,
-- and each label's curve.
SELECT 'total', NULL, NULL, 0, NULL, label, NULL, weight, documents, NULL
FROM multi_label.totals(model.observed_classes)
UNION ALL
SELECT kind, NULL, NULL, class, NULL, NULL, NULL, if(kind = 'slope', slope, shift), NULL, NULL
FROM multi_label.curves(model.calibration)
CROSS JOIN (VALUES ('slope'), ('shift')) AS kinds(kind)
