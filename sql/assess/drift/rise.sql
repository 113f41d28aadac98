-- By how many standard errors a count per document lies more than a tenth above that of the training
-- rows, or with a minus sign below it. The least variance is for a term that none of the documents has.
-- Takes: total, squares, size, usual_total, usual_size
SELECT
  $usual_total / $usual_size AS usual,
  $total / $size - usual AS change,
  greatest($squares / $size - power($total / $size, 2), least(usual, 0.25), 1e-9) AS variance,
  sign(change) * greatest(abs(change) - 0.1 * usual, 0) / sqrt(variance * (1 / $size + 1 / $usual_size)) AS rise
