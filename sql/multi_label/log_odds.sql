-- The calibrated log odds that a document has a label (Platt 1999). Until a model is calibrated,
-- they are the label's log score.
-- Takes: log_score, sharpness, slope, shift
SELECT $log_score * $sharpness * $slope + $shift AS log_odds
