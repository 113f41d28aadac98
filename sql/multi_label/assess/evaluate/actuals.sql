-- One row per label of the model or of the examples. Those that the model never saw are numbered
-- after its own, so they count as missed.
-- Takes: examples
WITH known AS (SELECT class, label, CAST(label AS VARCHAR) COLLATE "C" AS spelling FROM model.leaves),
unseen AS (SELECT unnest(labels) COLLATE "C" AS spelling FROM input.examples WHERE is_usable EXCEPT SELECT spelling FROM known)
SELECT class, label, spelling, [] AS parents, false AS is_unseen FROM known
UNION ALL
SELECT class + row_number() OVER (ORDER BY spelling), count.convert(spelling, label), spelling, [], true
FROM unseen, (SELECT class, label FROM known ORDER BY class DESC LIMIT 1)
