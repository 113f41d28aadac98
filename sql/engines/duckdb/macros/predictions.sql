-- score/predictions.sql for the arguments of a macro, or an error where one is out of range or names
-- no class. `thresholds` is one row: min_probability and min_probabilities. `candidates` is there
-- only with a $top_k.
-- Takes: decisions, thresholds, top_k, otherwise
WITH given AS (
  SELECT CAST(for_all AS DOUBLE) AS for_all, CAST(by_label AS MAP(VARCHAR, DOUBLE)) AS by_label
  FROM (SELECT * FROM input.thresholds) AS named(for_all, by_label)
),
entries AS (SELECT unnest(map_entries(by_label), max_depth := 2) FROM given),
strangers AS (SELECT key FROM entries EXCEPT SELECT key FROM weigh.given(entries, model.leaves)),
checked AS (
  SELECT for_all FROM given WHERE CASE
    WHEN EXISTS (SELECT * FROM strangers)
      THEN error('The model has no label "' || (SELECT min(key) FROM strangers) || '".')
    ELSE engine.macros.check_options(
      $top_k, list_append(map_values(by_label), for_all), $otherwise,
      for_all IS NOT NULL OR by_label IS NOT NULL OR CASE WHEN option.has_thresholds THEN true ELSE false END
    )
  END
)
SELECT COLUMNS(lambda name: name <> 'candidates' OR $top_k IS NOT NULL)
FROM score.predictions(input.decisions, $top_k, (SELECT for_all FROM checked), entries, $otherwise)
