-- A list as text beside its type. That way it passes through Python unchanged, whatever it holds.
-- Takes: packed
SELECT {'rows': CAST($packed AS VARCHAR), 'type': typeof($packed)} AS portable
