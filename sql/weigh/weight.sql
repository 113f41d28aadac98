-- A weight from its stored parts. Only lifts that are not 0 are stored, so a model grows with the
-- pairs of a term and a class that occurred. Being linear, this also holds for sums of the parts.
-- Takes: scale, base, shared_lift, own_lift
SELECT
  CASE WHEN option.norm THEN $scale ELSE 1 END * (
    $base + CASE WHEN option.shares_lifts THEN coalesce($shared_lift, 0) ELSE 0 END + coalesce($own_lift, 0)
  ) AS weight
