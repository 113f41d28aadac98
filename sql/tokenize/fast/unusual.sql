-- A regular expression for a character that spaced.sql cannot take. It can take ASCII, the commonest punctuation,
-- and the letters of Latin, Greek, Cyrillic, Hebrew, Arabic and Devanagari that lower() is enough to fold.
SELECT '[^\x00-§«°»¿-ÖØ-Þà-öø-įı-ȹΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁ\x{5D0}-\x{5EA}\x{60C}\x{61F}-\x{64A}\x{900}-\x{93B}\x{93D}-\x{950}।Ạ-ỿ‐-…€]' AS unusual
