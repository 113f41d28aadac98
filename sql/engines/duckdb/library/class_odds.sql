-- score/class_odds.sql on scores that are computed once. Here a window is slower than that join.
-- Takes: scores, calibration
WITH scores AS MATERIALIZED (SELECT * FROM input.scores)
SELECT * FROM score.class_odds(scores, input.calibration)
