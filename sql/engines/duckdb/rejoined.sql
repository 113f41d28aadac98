-- Each row of a source with the columns that were worked out from an earlier reading of it, or an
-- error if it is not the same row.
-- Takes: source, added, digest, changed
SELECT * EXCLUDE (sqlnb_digest)
FROM input.source
POSITIONAL JOIN input.added
WHERE CASE WHEN sqlnb_digest = $digest THEN true ELSE error($changed) END
