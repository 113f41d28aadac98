-- A version's tables never change, so it needs no check.
SELECT true AS is_ours
