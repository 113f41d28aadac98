-- One row per part of the decisions: how their labels and probabilities differ from the model's baseline.
--   label_shift = the share of them that would need another label for the labels to be as common as usual
-- A model with no baseline has only the labels of its training rows, which its guesses need not follow.
-- Takes: decisions, parts
WITH guesses AS MATERIALIZED (
  SELECT part, label, count(*) AS count, sum(probability) AS total, sum(probability * probability) AS squares
  FROM input.decisions
  JOIN input.parts USING (doc)
  JOIN model.leaves USING (class)
  GROUP BY part, label
),
counted AS (SELECT label, value AS count FROM weigh.per_label(option.usual_labels)),
learned AS (SELECT label, CAST(sum(documents) AS DOUBLE) AS count FROM model.leaves GROUP BY label),
usual AS (
  SELECT label, count / sum(count) OVER () AS share, sum(count) OVER () AS usual_size
  FROM either(CASE WHEN option.usual_accuracy THEN counted ELSE learned END) AS counts
),
chance AS (SELECT max(usual_size) AS usual_size, sum(sqrt(share * (1 - share))) AS spread FROM usual),
sums AS (
  SELECT
    part, CAST(sum(count) AS DOUBLE) AS size, sum(total) / sum(count) AS accuracy, sum(squares) / sum(count) AS mean_square
  FROM guesses
  GROUP BY part
),
shifts AS (
  SELECT part, sum(greatest(count / size - coalesce(share, 0), 0)) AS label_shift
  FROM guesses
  JOIN sums USING (part)
  LEFT JOIN usual USING (label)
  GROUP BY part
)
SELECT
  part, CAST(size AS BIGINT) AS documents, label_shift, accuracy, CAST(option.usual_accuracy AS DOUBLE) AS usual_accuracy,
  -- The mean shift between two samples of one distribution, plus about three of its standard deviations.
  (0.4 * spread + 1) * sqrt(1 / size + 1 / usual_size) AS chance_shift,
  sqrt(greatest(mean_square - accuracy * accuracy, 0) * (1 / size + 1 / usual_size)) AS accuracy_error
FROM sums
JOIN shifts USING (part)
CROSS JOIN chance
