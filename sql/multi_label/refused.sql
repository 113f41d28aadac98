-- What stands in for a macro that has no meaning here.
-- Takes: name
SELECT error($name || ' does not work with several labels per text.') AS refused
