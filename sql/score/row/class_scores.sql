-- score/class_scores.sql for a hierarchy, on lists: the log score of each class, from that of each node.
-- Takes: node_scores, parents, families, routes
SELECT
  $node_scores AS scores,
  list_transform($families, lambda nodes: list_max(list_select(scores, nodes))) AS bests,
  list_transform(scores, lambda log_score, node: log_score - bests[($parents)[node] + 1]) AS gaps,
  list_transform($families, lambda nodes:
    ln(list_sum(list_transform(nodes, lambda node: exp(gaps[node]))))
  ) AS log_totals,
  list_transform(gaps, lambda gap, node: gap - log_totals[($parents)[node] + 1]) AS steps,
  list_transform($routes, lambda nodes: list_sum(list_select(steps, nodes))) AS log_scores
