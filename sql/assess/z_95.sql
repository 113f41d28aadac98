-- How many standard errors a 95% interval reaches to either side.
SELECT CAST(1.959963984540054 AS DOUBLE) AS z
