-- One value: a digest of a model's options, labels, weights, calibration and thresholds. A sum of
-- hashes needs no order. Each engine has its own hash(), which is 20 times as quick as md5().
-- Takes: options
SELECT substring(md5(concat_ws(
  ' ',
  $options,
  (SELECT count(*) FROM model.vocabulary),
  (SELECT sum(hash(class, CAST(path AS VARCHAR))) FROM model.leaves),
  (SELECT sum(hash(node, store.rounded(bias), store.rounded(base), store.rounded(scale))) FROM model.node_weights),
  (SELECT sum(hash(term, node, parent, store.rounded(lift))) FROM model.term_weights),
  CASE WHEN option.has_thresholds THEN (SELECT sum(hash(class, threshold)) FROM score.stored_thresholds()) END,
  CASE
    WHEN option.multi_label THEN (
      SELECT sum(hash(class, store.rounded(slope), store.rounded(shift), store.rounded(curves.threshold)))
      FROM multi_label.curves(model.calibration) AS curves
    )
    ELSE store.rounded(ln(temperature))
  END,
  store.rounded(length_power),
  CASE WHEN option.has_spread_power THEN store.rounded(spread_power) ELSE 0 END
)), 1, 12) AS version
FROM model.calibration
