-- The classes that pass their thresholds, the likeliest first.
-- Takes: log_odds, known_terms, thresholds
SELECT
  $log_odds AS listed,
  list_filter(generate_series(1, len(listed)), lambda class:
    score.passes(multi_label.probability(listed[class]), $known_terms, ($thresholds)[class])
  ) AS passing,
  multi_label.ranked(passing, listed) AS classes
