-- The letters and marks of Thai, Lao, Burmese, Khmer, kana and Han, for a regular expression's class.
SELECT
  'ก-\x{E3A}เ-\x{E4E}ກ-\x{ECD}ໜ-ໟက-ဿၐ-\x{108F}ក-\x{17D3}々-〇ぁ-\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\x{4DBF}一-\x{9FFF}\x{F900}-\x{FAFF}ｦ-ﾟ𠀀-\x{323AF}'
    AS unspaced
