-- Of the rows of by_label.sql, those that count every document.
-- Takes: observed
SELECT * FROM input.observed WHERE len(label) = 0
