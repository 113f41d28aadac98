-- vocabulary.sql for a model's stored counts.
-- Takes: observed_terms, observed_classes
SELECT * FROM either(CASE
  WHEN option.multi_label
    THEN weigh.vocabulary(multi_label.totals(input.observed_terms), multi_label.totals(input.observed_classes))
  ELSE weigh.vocabulary(input.observed_terms, input.observed_classes)
END)
