-- A table's rows, for the build side of a hash join. These planners find that side by themselves.
-- Takes: small
SELECT * FROM input.small
