-- One row that holds the small tables of a model as lists, indexed by class or by node.
CREATE TABLE model.arrays AS
WITH per_class AS (
  SELECT list(label ORDER BY class) AS labels, list(path ORDER BY class) AS paths FROM model.leaves
),
per_node AS (
  SELECT
    list(parent ORDER BY node) AS parents,
    list(bias ORDER BY node) AS biases,
    list(base ORDER BY node) AS bases,
    list(CAST(scale AS DOUBLE) ORDER BY node) AS scales
  FROM model.node_weights
),
per_label AS (
  SELECT list(slope ORDER BY class) AS slopes, list(shift ORDER BY class) AS shifts
  FROM multi_label.curves(model.calibration)
),
ways AS (SELECT class, list(node ORDER BY depth) AS nodes FROM model.routes GROUP BY class),
members AS (SELECT node, list(class ORDER BY class) AS classes FROM model.routes GROUP BY node),
families AS (SELECT parent, list(node ORDER BY node) AS nodes FROM model.nodes GROUP BY parent)
SELECT
  *,
  CASE
    WHEN option.has_thresholds THEN (SELECT list(threshold ORDER BY class) FROM score.stored_thresholds())
    WHEN option.multi_label THEN (SELECT list(threshold ORDER BY class) FROM multi_label.curves(model.calibration))
  END AS class_thresholds,
  CASE WHEN option.multi_label THEN (SELECT length_power FROM model.calibration) END AS length_power,
  CASE WHEN option.hierarchy THEN (SELECT list(nodes ORDER BY class) FROM ways) END AS routes,
  CASE WHEN option.hierarchy THEN (SELECT list(classes ORDER BY node) FROM members) END AS members,
  -- Indexed by parent + 1: nodes are numbered from the top, so the parents are 0, 1, 2, ...
  CASE WHEN option.hierarchy THEN (SELECT list(nodes ORDER BY parent) FROM families) END AS families
FROM per_class, either(CASE WHEN option.multi_label THEN (SELECT * FROM per_node, per_label) ELSE per_node END) AS per_node
