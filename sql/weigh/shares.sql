-- The view `likelihoods` from the counts, for a variant whose weights do not give it.
--   probability = (count + alpha) / the class's divisor
-- Takes: divisors
WITH shares AS (
  SELECT term, label, class, (coalesce(count, 0) + option.alpha) / divisor AS probability
  FROM model.leaves
  JOIN input.divisors USING (class)
  CROSS JOIN model.vocabulary
  LEFT JOIN weigh.term_counts() USING (term, label, class)
)
SELECT term, label, probability, ln(probability) AS log_probability, class FROM shares
