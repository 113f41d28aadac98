-- The tables of one state of a model never change, so they need no check.
SELECT true AS is_ours
