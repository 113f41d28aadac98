-- Counts of strings become counts of their parts. Splitting on spaces, counting, and only then
-- tokenizing runs the costly step once per distinct string and not once per occurrence.
-- Takes: counts, parts
SELECT part AS term, label, sum(count) AS count, sum(occurrences) AS occurrences, documents
FROM (SELECT *, unnest(input.parts(term)) COLLATE "C" AS part FROM input.counts)
GROUP BY part, label, documents
