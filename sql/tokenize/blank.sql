-- What fence.sql gives, with spaces for all that is in no token. Blanking and splitting takes half the time
-- of extracting matches. Keep it out of lambdas, where DuckDB compiles these classes for each batch of rows.
-- Takes: fenced
SELECT regexp_replace(
  ' ' || $fenced,
  '[^\pL\pN\pM_ ' || tokenize.unspaced() || CASE WHEN option.version_2 THEN tokenize.emoji() ELSE '' END
    || CASE WHEN option.symbols THEN '\pP\pS' ELSE '' END || ']+\pM*| \pM+',
  ' ', 'g'
) AS spaced
