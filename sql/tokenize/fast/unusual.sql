-- A regular expression for what spaced.sql cannot take. It can take ASCII, the commonest punctuation, and
-- the letters of Latin, Greek, Cyrillic, Hebrew, Arabic and Devanagari that lower() is enough to fold.
-- That includes a nukta, except after the four characters with which NFC would join or swap it.
-- Takes: also_usual
SELECT
  '(?:[^\x00-§«°»¿-ÖØ-Þà-öø-įı-ȹΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁ\x{5D0}-\x{5EA}\x{60C}\x{61F}-\x{64A}\x{900}-\x{950}।०-९Ạ-ỿ‐-…€'
    || $also_usual || ']|[नरळ\x{94D}]\x{93C})' AS unusual
