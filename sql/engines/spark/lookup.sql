-- One row that holds the whole model, for scoring within a row. A function cannot join: Spark
-- would group by the whole text once per term, which is quadratic in its length.
-- Takes: lookup_type
WITH pairs AS (SELECT term, idf, node FROM model.vocabulary CROSS JOIN model.nodes),
size AS (SELECT max(vocabulary_size) // 4 + 1 AS size FROM model.nodes),
entries AS (
  SELECT term, {'idf': any_value(idf), 'weights': list(weight ORDER BY node)} AS entry
  FROM weigh.weights(pairs)
  GROUP BY term
),
-- Spark searches a map from one end, so the terms are spread over many small ones.
filled AS (
  SELECT pmod(hash(term), size) AS slot, map_from_arrays(list(term), list(entry)) AS bucket
  FROM entries, size
  GROUP BY slot
),
buckets AS (
  SELECT list({'slot': slot, 'bucket': bucket}) AS unsorted
  FROM (SELECT unnest(generate_series(0, size - 1)) AS slot FROM size)
  LEFT JOIN filled USING (slot)
)
SELECT
  (SELECT list(label ORDER BY class) FROM model.leaves) AS labels,
  (SELECT list(CAST(label AS VARCHAR) ORDER BY class) FROM model.leaves) AS names,
  (
    SELECT as_type(
      row(
        by_slot(unsorted), biases, bases, temperature, calibration.length_power, spread_power,
        CASE WHEN option.has_thresholds THEN class_thresholds WHEN option.multi_label THEN class_thresholds ELSE NULL END,
        CASE WHEN option.multi_label THEN arrays.slopes ELSE NULL END,
        CASE WHEN option.multi_label THEN arrays.shifts ELSE NULL END,
        CASE WHEN option.hierarchy THEN parents ELSE NULL END,
        CASE WHEN option.hierarchy THEN families ELSE NULL END,
        CASE WHEN option.hierarchy THEN routes ELSE NULL END
      ),
      $lookup_type
    )
    FROM buckets, model.arrays, model.calibration
  ) AS lookup
