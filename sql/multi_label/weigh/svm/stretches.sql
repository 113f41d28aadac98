-- weigh/svm/stretches.sql for labels that each stand against the rest of all documents.
SELECT node, parent, prior, weight / multi_label.all_weight() AS share, 3 AS stretch
FROM model.nodes
