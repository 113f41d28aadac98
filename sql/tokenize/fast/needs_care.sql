-- Whether a text needs more than lower(): whether it has anything but Latin without İ, Cyrillic,
-- punctuation, currency signs and pictographs.
-- Takes: text
SELECT regexp_matches(
  $text, '[^\x00-\x{12F}\x{131}-\x{239}\x{400}-\x{481}\x{2010}-\x{206F}\x{20A0}-\x{20BF}\x{1F300}-\x{1FAFF}]'
) AS needs_care
