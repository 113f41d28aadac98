-- One value: the weight of all documents.
SELECT weight FROM multi_label.totals(model.observed_classes)
