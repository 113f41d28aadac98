-- One row per document: the two nodes where the ways to its winner and to its loser part.
-- Takes: rivals
SELECT doc, ahead.node AS winner, behind.node AS loser
FROM input.rivals
JOIN model.routes AS ahead ON ahead.class = rivals.winner
JOIN model.routes AS behind ON behind.class = rivals.loser
WHERE ahead.parent = behind.parent AND ahead.node <> behind.node
