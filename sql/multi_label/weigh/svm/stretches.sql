-- weigh/svm/stretches.sql for labels that each stand against the rest of all documents.
SELECT node, parent, prior, weight / (SELECT max(weight) FROM model.observed_classes) AS share, 3 AS stretch
FROM model.nodes
