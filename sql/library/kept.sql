-- The columns of a source that go beside its predictions.
-- Takes: source
SELECT * FROM input.source
