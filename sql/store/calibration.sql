-- One row: the parameters of score/sharpness.sql.
CREATE OR REPLACE TABLE model.calibration AS
SELECT $temperature AS temperature, $length_power AS length_power, $is_calibrated AS is_calibrated
