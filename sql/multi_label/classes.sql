-- The class numbers of a list of labels. One that `labels`, the model's in order, lacks has none.
-- Takes: label, labels
SELECT list_filter(list_transform($label, lambda item: list_position($labels, item)), lambda class: class > 0) AS classes
