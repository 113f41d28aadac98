-- sqlnb's library: Naive Bayes as DuckDB macros, with a model as one ordinary table. See docs/table.md.
-- Read sqlnb_train and sqlnb_scores first. The tokenizer precedes them, as DuckDB needs it defined by then.
-- Do not edit it here: python -m sqlnb.pipeline.library writes it from the files of sql/.

-- A text, unless it is too long.
CREATE OR REPLACE MACRO sqlnb_limited(text) AS
CASE WHEN strlen(text) > 64000000 THEN error('A document is longer than the limit of 64 MB.') ELSE text END;

-- A text without the differences that do not make a word another word. Version 1 of the tokenizer
-- folds only composition and case.
CREATE OR REPLACE MACRO sqlnb_fold(text, symbols, version_2) AS
list_transform(
  [(
    'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟ' || 'ﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ'
  )],
  lambda _odd_letters: list_transform(
    [(
      'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン' || chr(12441) || chr(12442) || 'ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'
    )],
    lambda _letters: list_transform(
      [replace(
        lower(replace(
          CASE
            WHEN regexp_matches(
              text,
              '[^\x00-¬®-˿Ά\x{388}-ҁ\x{5D0}-\x{5EA}\x{606}-\x{60F}\x{61D}-\x{64A}\x{679}-\x{6D3}\x{900}-\x{93B}\x{93D}-\x{950}ॠ-ॿḀ-ỿ‐-‧‰-⁞₠-₿™←-⌨─-➿\x{3000}-〠ぁ-ゖァ-ヿ一-\x{9FFF}가-힣🀄-🏺🐀-\x{1FAFF}' || CASE WHEN symbols THEN ']' ELSE '！-／：-＠]' END
            )
            THEN nfc_normalize(replace(
              CASE
                WHEN version_2
                THEN regexp_replace(
                  CASE
                    WHEN symbols
                    THEN CASE
                      WHEN regexp_matches(text, '[！-￦]')
                      THEN translate(
                        text,
                        _odd_letters || '！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
                        _letters || '!"#$%&''()*+,-./:;<=>?@[\]^`{|}~⦅⦆。「」、・¢£¥₩'
                      )
                      ELSE text
                    END
                    WHEN regexp_matches(text, '[０-ￜ]') THEN translate(text, _odd_letters, _letters)
                    ELSE text
                  END,
                  '[\p{Cf}\x{34F}\x{115F}\x{1160}\x{180B}-\x{180F}\x{3164}\x{FE00}-\x{FE0F}\x{FFA0}\x{E0100}-\x{E01EF}🏻-🏿]',
                  '', 'g'
                )
                ELSE text
              END,
              chr(0), ' '
            ))
            ELSE text
          END,
          'İ', 'i'
        )),
        'ς', 'σ'
      )],
      lambda _lowered: CASE WHEN version_2 THEN replace(_lowered, 'ß', 'ss') ELSE _lowered END
    )[1]
  )[1]
)[1];

-- A text in lower case as Python writes it, and so as scikit-learn sees it: İ keeps its dot as
-- a combining mark, and a Σ that ends a word becomes ς.
CREATE OR REPLACE MACRO sqlnb_lower(text) AS
lower(replace(
  CASE
    WHEN contains(text, 'Σ')
    THEN regexp_replace(
      text,
      '([\p{Lu}\p{Ll}\p{Lt}][' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']*)Σ' || '([' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']*(?:[^\p{Lu}\p{Ll}\p{Lt}' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']|$))',
      '\1ς\2', 'g'
    )
    ELSE text
  END,
  'İ', 'i' || chr(775)
));

-- A folded text. No capital is left in it, so an X can stand on either side of what is no ordinary
-- word: a run in a script without spaces, a flag, a keycap or one character.
CREATE OR REPLACE MACRO sqlnb_fence(text, symbols, version_2) AS
regexp_replace(
  sqlnb_fold(text, symbols, version_2),
  '[' || 'ก-\x{E3A}เ-\x{E4E}ກ-\x{ECD}ໜ-ໟက-ဿၐ-\x{108F}ក-\x{17D3}々-〇ぁ-\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\x{4DBF}一-\x{9FFF}\x{F900}-\x{FAFF}ｦ-ﾟ𠀀-\x{323AF}' || CASE
    WHEN version_2
    THEN 'ㄱ-ㆎ가-힣]+|[🇦-🇿]{2}|\d\x{20E3}|[' || '©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\x{1FAFF}' || ']'
    ELSE ']+'
  END || CASE WHEN symbols THEN '|[^_\PP]|\pS' ELSE '' END,
  'X\0X ', 'g'
);

-- What fence.sql gives, with spaces for all that is in no token. Blanking and splitting takes half the time
-- of extracting matches. Keep it out of lambdas, where DuckDB compiles these classes for each batch of rows.
CREATE OR REPLACE MACRO sqlnb_blank(fenced, symbols, version_2) AS
regexp_replace(
  ' ' || fenced,
  '[^\pL\pN\pM_ ' || 'ก-\x{E3A}เ-\x{E4E}ກ-\x{ECD}ໜ-ໟက-ဿၐ-\x{108F}ក-\x{17D3}々-〇ぁ-\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\x{4DBF}一-\x{9FFF}\x{F900}-\x{FAFF}ｦ-ﾟ𠀀-\x{323AF}' || CASE
    WHEN version_2 THEN '©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\x{1FAFF}' ELSE ''
  END || CASE WHEN symbols THEN '\pP\pS' ELSE '' END || ']+\pM*| \pM+',
  ' ', 'g'
);

-- A word with its longest suffix among suffixes exchanged, if what stands before that suffix
-- matches condition. swaps reads " old=new old=new ".
CREATE OR REPLACE MACRO sqlnb_swap_suffix(word, condition, suffixes, swaps) AS
list_transform([regexp_extract(word, suffixes)], lambda _suffix: list_transform(
  [left(word, length(word) - length(_suffix))],
  lambda _stem: CASE
    WHEN _suffix <> '' AND regexp_matches(_stem, condition)
    THEN _stem || split_part(split_part(swaps, ' ' || _suffix || '=', 2), ' ', 1)
    ELSE word
  END
)[1])[1];

-- The stem of a lower-case English word, by the steps of Porter (1980).
-- A stem's measure is how often a consonant follows a vowel in it. Y is a y that is a consonant.
CREATE OR REPLACE MACRO sqlnb_porter(word) AS
list_transform(
  [regexp_replace(regexp_replace(word, '(^|[aeiouy])y', '\1Y', 'g'), '(ss|i)es$|(^|[^s])s$', '\1\2')],
  lambda _step_1a: list_transform(
    [sqlnb_swap_suffix(
      sqlnb_swap_suffix(
        regexp_replace(
          CASE
            WHEN regexp_matches(_step_1a, 'eed$')
            THEN regexp_replace(_step_1a, '([aeiouy][^aeiouy].*ee)d$', '\1')
            WHEN regexp_matches(_step_1a, '[aeiouy].*(ed|ing)$')
            THEN regexp_replace(
              regexp_replace(
                regexp_replace(_step_1a, '(ed|ing)$', ''), '(at|bl|iz|^[^aeiouy]+[aeiouy][^aeiouywxY])$', '\1e'
              ),
              '(?:(b)b|(d)d|(f)f|(g)g|(m)m|(n)n|(p)p|(r)r|(t)t)$', '\1\2\3\4\5\6\7\8\9'
            )
            ELSE _step_1a
          END,
          '([aeiouy].*)[yY]$', '\1i'
        ),
        '^.*[aeiouy][^aeiouy]',
        '(?:a?tional|[ea]nci|izer|(?:ab|al|ent|e|ous)li|(?:iz)?ation|ator|alism|(?:ive|ful|ous)ness|(?:al|iv|bil)iti)$',
        ' ational=ate tional=tion enci=ence anci=ance izer=ize abli=able alli=al entli=ent eli=e ousli=ous' || ' ization=ize ation=ate ator=ate alism=al iveness=ive fulness=ful ousness=ous aliti=al iviti=ive biliti=ble '
      ),
      '^.*[aeiouy][^aeiouy]', '(?:icate|ative|alize|iciti|ical|ful|ness)$',
      ' icate=ic ative= alize=al iciti=ic ical=ic ful= ness= '
    )],
    lambda _step_3: list_transform(
      [regexp_replace(
        _step_3, '(?:al|[ae]nce|er|ic|[ai]ble|ant|e?ment|ent|([st])ion|ou|ism|ate|iti|ous|ive|ize)$', '\1'
      )],
      lambda _shortened: list_transform(
        [CASE
          WHEN regexp_matches(_shortened, '^.*[aeiouy][^aeiouy].*[aeiouy][^aeiouy]') THEN _shortened
          ELSE _step_3
        END],
        lambda _step_4: list_transform(
          [CASE
            WHEN regexp_matches(_step_4, '^[^aeiouy]+[aeiouy][^aeiouywxY]e$') THEN _step_4
            ELSE regexp_replace(_step_4, '([aeiouy][^aeiouy].*)e$', '\1')
          END],
          lambda _step_5a: replace(
            CASE
              WHEN regexp_matches(_step_5a, 'll$')
              AND regexp_matches(_step_5a, '^.*[aeiouy][^aeiouy].*[aeiouy][^aeiouy]')
              THEN left(_step_5a, length(_step_5a) - 1)
              ELSE _step_5a
            END,
            'Y', 'y'
          )
        )[1]
      )[1]
    )[1]
  )[1]
)[1];

-- tokenize/ngrams.sql for sizes that only the running statement knows: each_size lists those above 1.
CREATE OR REPLACE MACRO sqlnb_ngrams(items, has_singles, each_size, glue) AS
flatten([CASE WHEN has_singles THEN items ELSE items[1:0] END, flatten(list_transform(
  each_size,
  lambda _size: list_transform(items[_size:], lambda _item, _ngrams_i: CASE
    WHEN _size = 2 THEN items[_ngrams_i] || glue || _item
    ELSE array_to_string(items[_ngrams_i:_ngrams_i + _size - 1], glue)
  END)
))]);

-- Whether a label is missing: NULL, NaN, or nothing but white space.
CREATE OR REPLACE MACRO sqlnb_is_blank(label) AS
label IS NULL
OR (typeof(label) = 'VARCHAR' OR typeof(label) LIKE 'ENUM%') AND regexp_full_match(CAST(label AS TEXT), '[\s\pZ]*')
OR typeof(label) IN ('FLOAT', 'DOUBLE') AND CAST(label AS TEXT) IN ('nan', 'NaN');

-- Whether a value, of any type, stands for a label.
CREATE OR REPLACE MACRO sqlnb_names(value, label) AS
CASE
  WHEN typeof(label) = 'VARCHAR' AND typeof(value) IN ('FLOAT', 'DOUBLE')
  THEN try(cast_to_type(regexp_replace(CAST(value AS TEXT), '\.0$', ''), label))
  WHEN typeof(label) <> 'FLOAT'
  AND TRY_CAST(try(cast_to_type(value, label)) AS DOUBLE) <> TRY_CAST(value AS DOUBLE) THEN NULL
  ELSE try(cast_to_type(value, label))
END = label;

-- Stop words as their tokens are spelled, from 'english' or a list.
CREATE OR REPLACE MACRO sqlnb_stop_list(stop_words, tokenizer) AS
CASE
  WHEN CAST(stop_words AS TEXT) = 'english'
  THEN string_split(
    concat_ws(
      ' ',
      'a about above across after afterwards again against all almost alone along already also although always am among',
      'amongst amoungst amount an and another any anyhow anyone anything anyway anywhere are around as at back be',
      'became because become becomes becoming been before beforehand behind being below beside besides between beyond',
      'bill both bottom but by call can cannot cant co con could couldnt cry de describe detail do done down due during',
      'each eg eight either eleven else elsewhere empty enough etc even ever every everyone everything everywhere',
      'except few fifteen fifty fill find fire first five for former formerly forty found four from front full further',
      'get give go had has hasnt have he hence her here hereafter hereby herein hereupon hers herself him himself his',
      'how however hundred i ie if in inc indeed interest into is it its itself keep last latter latterly least less',
      'ltd made many may me meanwhile might mill mine more moreover most mostly move much must my myself name namely',
      'neither never nevertheless next nine no nobody none noone nor not nothing now nowhere of off often on once one',
      'only onto or other others otherwise our ours ourselves out over own part per perhaps please put rather re same',
      'see seem seemed seeming seems serious several she should show side since sincere six sixty so some somehow',
      'someone something sometime sometimes somewhere still such system take ten than that the their them themselves',
      'then thence there thereafter thereby therefore therein thereupon these they thick thin third this those though',
      'three through throughout thru thus to together too top toward towards twelve twenty two un under until up upon',
      'us very via was we well were what whatever when whence whenever where whereafter whereas whereby wherein',
      'whereupon wherever whether which while whither who whoever whole whom whose why will with within without would',
      'yet you your yours yourself yourselves'
    ),
    ' '
  )
  WHEN tokenizer IN ('words', 'symbols')
  THEN list_transform(
    TRY_CAST(stop_words AS TEXT[]), lambda _word: sqlnb_fold(_word, tokenizer = 'symbols', TRUE)
  )
  ELSE list_transform(TRY_CAST(stop_words AS TEXT[]), lambda _word: sqlnb_lower(_word))
END;

-- Rows with a text, and its terms: tokens, less stop words, stemmed, and their n-grams.
CREATE OR REPLACE MACRO sqlnb_terms(documents_table, tokenizer, min_ngrams, max_ngrams, stop_list,
  tokenizer_version := 2, markers := 0, pattern := NULL, stem := NULL, min_char_ngrams := NULL, max_char_ngrams := NULL)
  AS TABLE
WITH _with_tokens AS (
  SELECT
    *,
    coalesce(
      CASE
        WHEN pattern IS NOT NULL
        THEN list_filter(regexp_extract_all(sqlnb_lower(text), pattern), lambda _tokens_token: _tokens_token <> '')
        ELSE NULL
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'words'
        THEN list_filter(
          string_split(
            CASE
              WHEN strlen(text) = length(text)
              THEN regexp_replace(
                replace(replace(replace(lower(text), chr(10), ' '), ', ', ' '), '. ', ' '),
                '[^ ' || '\wÀ-\x{5EA}\x{620}-\x{950}०-९Ḁ-ỿ' || '' || '][^' || '\wÀ-\x{5EA}\x{620}-\x{950}०-९Ḁ-ỿ' || '' || ']*',
                ' ', 'g'
              )
              WHEN NOT regexp_matches(text, (
                '(?:[^\x00-§«°»¿-ÖØ-Þà-öø-įı-ȹΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁ\x{5D0}-\x{5EA}\x{60C}\x{61F}-\x{64A}\x{900}-\x{950}।०-९Ạ-ỿ‐-…€' || '' || ']|[नरळ\x{94D}]\x{93C})'
              ) || '|' || '(?:^|[^\x{900}-\x{950}])[\x{900}-\x{903}\x{93A}-\x{94F}]')
              THEN coalesce(
                list_aggregate(
                  list_filter(
                    string_split(
                      replace(
                        regexp_replace(
                          replace(replace(replace(lower(text), chr(10), ' '), ', ', ' '), '. ', ' '),
                          '[^ ' || '\wÀ-\x{5EA}\x{620}-\x{950}०-९Ḁ-ỿ' || '' || '][^' || '\wÀ-\x{5EA}\x{620}-\x{950}०-९Ḁ-ỿ' || '' || ']*',
                          ' ', 'g'
                        ),
                        'ς', 'σ'
                      ),
                      ' '
                    ),
                    lambda _split_piece: length(_split_piece) > 1
                  ),
                  'string_agg', ' '
                ),
                ''
              )
              ELSE list_aggregate(
                list_transform(
                  string_split(
                    sqlnb_blank(
                      list_aggregate(
                        list_transform(
                          CASE
                            WHEN strlen(text) > 2 * length(text)
                            AND regexp_matches(text, '^[ -~]*[^\x00-\x{97F}]') THEN ['', text]
                            ELSE string_split(
                              regexp_replace(
                                replace(text, chr(1), ' '),
                                '(?:[^ ]*' || (
                                  '(?:[^\x00-§«°»¿-ÖØ-Þà-öø-įı-ȹΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁ\x{5D0}-\x{5EA}\x{60C}\x{61F}-\x{64A}\x{900}-\x{950}।०-९Ạ-ỿ‐-…€' || '' || ']|[नरळ\x{94D}]\x{93C})'
                                ) || '[^ ]* ?)+',
                                chr(1) || '\0' || chr(1), 'g'
                              ),
                              chr(1)
                            )
                          END,
                          lambda _fence_by_word_part, _fence_by_word_i: CASE
                            WHEN _fence_by_word_i % 2 = 0 THEN sqlnb_fence(_fence_by_word_part, FALSE, TRUE)
                            ELSE replace(replace(replace(lower(_fence_by_word_part), ', ', ' '), '. ', ' '), 'ς', 'σ')
                          END
                        ),
                        'string_agg', ''
                      ),
                      FALSE, TRUE
                    ),
                    'X'
                  ),
                  lambda _words_part, _words_i: CASE
                    WHEN _words_i % 2 = 1
                    THEN coalesce(
                      list_aggregate(
                        list_filter(string_split(_words_part, ' '), lambda _split_piece: length(_split_piece) > 1),
                        'string_agg', ' '
                      ),
                      ''
                    )
                    WHEN regexp_matches(_words_part, '^[\d🇦-🇿]') THEN _words_part
                    ELSE list_aggregate(
                      list_transform(
                        [string_split(_words_part, '')],
                        lambda _items: flatten([_items, list_transform(
                          _items[2:],
                          lambda _item, _ngrams_i: concat_ws('', _items[_ngrams_i + 0], _item)
                        )])
                      )[1],
                      'string_agg', ' '
                    )
                  END
                ),
                'string_agg', ' '
              )
            END,
            ' '
          ),
          lambda _pieces_piece: strlen(_pieces_piece) > 1
        )
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'symbols'
        THEN flatten(list_transform(
          string_split(sqlnb_blank(sqlnb_fence(text, TRUE, TRUE), TRUE, TRUE), 'X'),
          lambda _words_part, _words_i: CASE
            WHEN _words_i % 2 = 1
            THEN list_filter(string_split(_words_part, ' '), lambda _split_piece: length(_split_piece) > 0)
            WHEN regexp_matches(_words_part, '^[\d🇦-🇿]') THEN [_words_part]
            ELSE list_transform(
              [string_split(_words_part, '')],
              lambda _items: flatten([_items, list_transform(
                _items[2:],
                lambda _item, _ngrams_i: concat_ws('', _items[_ngrams_i + 0], _item)
              )])
            )[1]
          END
        ))
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'sklearn'
        THEN list_filter(
          regexp_extract_all(sqlnb_lower(text), '[\pL\pN_]{2,}'), lambda _tokens_token: _tokens_token <> ''
        )
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'whitespace'
        THEN list_filter(
          regexp_extract_all(sqlnb_lower(text), '[^\t-\r\x1c-\x1f\x85\pZ]+'), lambda _tokens_token: _tokens_token <> ''
        )
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'words_1'
        THEN flatten(list_transform(
          string_split(sqlnb_blank(sqlnb_fence(text, FALSE, FALSE), FALSE, FALSE), 'X'),
          lambda _words_part, _words_i: CASE
            WHEN _words_i % 2 = 1
            THEN list_filter(string_split(_words_part, ' '), lambda _split_piece: length(_split_piece) > 1)
            WHEN regexp_matches(_words_part, '^[\d🇦-🇿]') THEN [_words_part]
            ELSE list_transform(
              [string_split(_words_part, '')],
              lambda _items: flatten([_items, list_transform(
                _items[2:],
                lambda _item, _ngrams_i: concat_ws('', _items[_ngrams_i + 0], _item)
              )])
            )[1]
          END
        ))
      END
    ) AS _tokens
  FROM query_table(documents_table)
),
_with_kept AS (
  SELECT
    *,
    CASE
      WHEN stop_list IS NOT NULL
      THEN list_filter(_tokens, lambda _terms_token: NOT list_contains(stop_list, _terms_token COLLATE "C"))
      ELSE _tokens
    END AS _kept
  FROM _with_tokens
),
_with_words AS (
  SELECT
    *,
    CASE
      WHEN stem IS NOT NULL THEN list_transform(_kept, lambda _terms_of_token: sqlnb_porter(_terms_of_token))
      ELSE _kept
    END AS _words
  FROM _with_kept
),
_with_word_terms AS (
  SELECT
    *,
    CASE
      WHEN max_ngrams > 1
      THEN CASE
        WHEN (markers = 1)
        THEN flatten([CASE WHEN (min_ngrams = 1) THEN _words END, sqlnb_ngrams(
          CASE
            WHEN len(_words) > 0 THEN flatten([['START'], _words, ['END']]) ELSE _words
          END,
          FALSE, generate_series(greatest(min_ngrams, 2), max_ngrams), ' '
        )])
        ELSE sqlnb_ngrams(_words, min_ngrams = 1, generate_series(greatest(min_ngrams, 2), max_ngrams), ' ')
      END
      ELSE _words
    END AS _word_terms
  FROM _with_words
),
_with_terms AS (
  SELECT
    *,
    CASE
      WHEN (min_char_ngrams IS NOT NULL)
      THEN list_concat(
        _word_terms,
        flatten(list_transform(_kept, lambda _terms_of_token: list_transform(
          [(' ' || _terms_of_token || ' ')],
          lambda _padded: list_transform(
            [string_split(_padded, '')],
            lambda _characters: list_transform(
              CASE
                WHEN length(_padded) < min_char_ngrams THEN [_padded]
                WHEN max_char_ngrams > 1
                THEN sqlnb_ngrams(
                  _characters, min_char_ngrams = 1,
                  generate_series(greatest(min_char_ngrams, 2), max_char_ngrams),
                  ''
                )
                ELSE _characters
              END,
              lambda _ngram: 'C:' || _ngram
            )
          )[1]
        )[1]))
      )
      ELSE _word_terms
    END AS terms
  FROM _with_word_terms
)
SELECT * FROM _with_terms;

-- True, or an error where a column's name was passed as a string, which would be scored as the
-- text of every row.
CREATE OR REPLACE MACRO sqlnb_check_quotes(arguments_table) AS TABLE
WITH _described_arguments AS NOT MATERIALIZED (SELECT * FROM query_table(arguments_table))
SELECT * FROM (
  SELECT
    CASE
      WHEN count(*) = 0 THEN TRUE
      ELSE error('Write the column without single quotes: ' || min(column_name) || ' is a string.')
    END
  FROM (DESCRIBE SELECT * FROM _described_arguments) WHERE regexp_full_match(column_name, '''[^'']*''')
);

-- One row per term that the model uses: those that pruning leaves.
--   idf = ln((1 + all documents) / (1 + documents with the term)) + 1
CREATE OR REPLACE MACRO sqlnb_vocabulary(observed_terms_table, observed_classes_table) AS TABLE
WITH _vocabulary_terms AS (
  SELECT term, sum(occurrences) AS occurrences, CAST(sum(documents) AS BIGINT) AS documents
  FROM query_table(observed_terms_table) GROUP BY term
),
_corpus AS (SELECT CAST(sum(documents) AS DOUBLE) AS size FROM query_table(observed_classes_table)),
_vocabulary_ranked AS (
  SELECT terms.*, ln((1 + size) / (1 + documents)) + 1 AS idf FROM _vocabulary_terms AS terms CROSS JOIN _corpus
)
SELECT term, occurrences, documents, idf FROM _vocabulary_ranked;

-- One row per document and term in it, with the term's value there. Under TF-IDF a document's
-- values have a Euclidean length of 1, and a term outside the vocabulary has no value.
CREATE OR REPLACE MACRO sqlnb_term_values(doc_terms_table, vocabulary_table, is_binary, is_tfidf) AS TABLE
WITH _unscaled AS (
  SELECT
    doc, doc_terms.term, count,
    CASE WHEN is_binary THEN 1 WHEN is_tfidf THEN count * idf ELSE count END AS value,
    vocabulary.term IS NOT NULL AS is_known
  FROM query_table(doc_terms_table) AS doc_terms
  LEFT JOIN query_table(vocabulary_table) AS vocabulary ON vocabulary.term = doc_terms.term
)
SELECT
  doc, term, count, is_known,
  value / CASE WHEN is_tfidf THEN sqrt(sum(value * value) OVER (PARTITION BY doc)) ELSE 1 END AS value
FROM _unscaled;

-- A model's weights, as rows of its table.
CREATE OR REPLACE MACRO sqlnb_weights(node_weights_table, term_weights_table) AS TABLE
SELECT
  kind, CAST(NULL AS TEXT) AS term, node AS class, parent,
  CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
FROM query_table(node_weights_table) CROSS JOIN (VALUES ('bias'), ('base'), ('scale')) AS kinds(kind)
UNION ALL
SELECT 'lift', term, node, parent, lift FROM query_table(term_weights_table);

-- A model of the rows of a table or view: count the terms per class, weigh them, and calibrate.
--   CREATE TABLE router AS FROM sqlnb_train('tickets', body, team, variant := 'complement');
CREATE OR REPLACE MACRO sqlnb_train(source_table, text_column, label_column, variant := 'multinomial', alpha := 1.0,
  tokenizer := 'words', ngrams := [1, 1], stop_words := NULL, weighting := 'count', calibrate := true) AS TABLE
WITH _nb_arguments AS (SELECT text_column, label_column FROM query_table(source_table)),
-- From labelled rows to the counts that a model is made of.
-- One row per row with a text and a label. Counting goes by the label's spelling, which no collation merges.
_nb_examples AS MATERIALIZED (
  SELECT
    sqlnb_limited(CAST(text AS TEXT)) AS text, label AS given_label, CAST(label AS TEXT) COLLATE "C" AS label,
    CAST(1 AS DOUBLE) AS weight
  FROM (
    SELECT * FROM (SELECT * FROM _nb_arguments) AS named(text, label)
    WHERE
      (SELECT * FROM sqlnb_check_quotes('_nb_arguments')) AND CASE
        WHEN NOT variant IN ('multinomial', 'complement', 'bernoulli') IS TRUE
        THEN error(
          concat('sqlnb_train has no variant ', variant, '. It has ', 'multinomial, complement, bernoulli', '.')
        )
        WHEN NOT tokenizer IN ('words', 'symbols', 'sklearn', 'whitespace') IS TRUE
        THEN error('tokenizer must be one of ' || 'words, symbols, sklearn, whitespace' || '.')
        WHEN NOT weighting IN ('count', 'binary', 'tfidf') IS TRUE
        THEN error('weighting must be count, binary or tfidf.')
        WHEN (weighting = 'binary' OR variant IN ('bernoulli'))
        AND (weighting = 'tfidf') THEN error('This variant sees only which terms occur, so tfidf cannot apply.')
        WHEN NOT (alpha BETWEEN 1e-100 AND 1e+100) IS TRUE THEN error('alpha must be a number above 0.')
        WHEN NOT (
          len(TRY_CAST(ngrams AS INT[])) = 2
          AND (TRY_CAST(ngrams AS INT[]))[1] BETWEEN 1 AND (TRY_CAST(ngrams AS INT[]))[2]
          AND (TRY_CAST(ngrams AS INT[]))[2] <= 10
        ) IS TRUE THEN error('ngrams must be [shortest, longest], with sizes from 1 to ' || 10 || '.')
        WHEN typeof(stop_words) = 'VARCHAR' AND CAST(stop_words AS TEXT) <> 'english'
        THEN error('stop_words must be ''english'' or a list.')
        WHEN typeof(label) LIKE 'STRUCT%' THEN error('The label must be one plain column.')
        ELSE CASE
          WHEN typeof(label) LIKE '%]' OR typeof(label) LIKE 'ARRAY%'
          THEN error('Training in SQL alone does not work with several labels per text. Use sqlnb train.')
          ELSE TRUE
        END
      END
  ) AS arguments WHERE text IS NOT NULL AND NOT sqlnb_is_blank(label)
),
-- One row per class, numbered in the order that breaks ties.
_nb_leaves AS MATERIALIZED (
  WITH _labels AS (
    SELECT min(given_label) AS label, label AS spelling, count(*) AS documents FROM _nb_examples GROUP BY 2
  ),
  _count_sized AS (SELECT *, count(*) OVER () AS classes, sum(documents) OVER () AS size FROM _labels)
  SELECT
    CAST(row_number() OVER (ORDER BY CASE
      WHEN typeof(label) = 'VARCHAR' OR typeof(label) LIKE 'ENUM%' THEN encode(CAST(label AS TEXT))
    END ASC, label ASC) AS INT) AS class,
    label, spelling, documents
  FROM _count_sized
  WHERE
    CASE
      WHEN typeof(label) LIKE '%]' OR typeof(label) LIKE 'ARRAY%'
      THEN error('Training in SQL alone does not work with several labels per text. Use sqlnb train.')
      ELSE TRUE
    END AND CASE
      WHEN classes >= 20 AND classes > CAST('0.9' AS DOUBLE) * size
      THEN error('Nearly every row has a label of its own. Is the label an id, or are the text and the label swapped?')
      ELSE TRUE
    END
),
-- One row per term and class that occur together. TF-IDF needs (doc, term, count) on the way.
_nb_counts AS MATERIALIZED (
  WITH _count_documents AS (SELECT row_number() OVER (ORDER BY md5(text) ASC, label ASC) AS doc, * FROM _nb_examples),
  _count_doc_terms AS (
    SELECT doc, term, count(*) AS count
    FROM (SELECT doc, unnest(terms) COLLATE "C" AS term, 1 AS count FROM sqlnb_terms(
      '_count_documents', tokenizer, TRY_CAST(ngrams AS INT[])[1], TRY_CAST(ngrams AS INT[])[2],
      sqlnb_stop_list(stop_words, tokenizer)
    )) AS occurrences GROUP BY doc, term
  ),
  _count_scaled AS (
    SELECT term, label, sum(weight * value) AS count, sum(CAST(count AS DOUBLE)) AS occurrences, count(*) AS documents
    FROM (
      WITH _for_term_values_vocabulary AS NOT MATERIALIZED (
        WITH _frequencies AS (
          SELECT term, sum(CAST(count AS DOUBLE)) AS occurrences, count(*) AS documents FROM _count_doc_terms
          GROUP BY term
        )
        SELECT * FROM (
          WITH _for_vocabulary_observed_classes AS NOT MATERIALIZED (
            SELECT
              label, count(*) AS documents, sum(weight) AS weight,
              count(*) FILTER(WHERE weight IS NULL OR weight < 0 OR NOT isfinite(weight)) AS bad_weights
            FROM _count_documents GROUP BY label
          )
          SELECT * FROM sqlnb_vocabulary('_frequencies', '_for_vocabulary_observed_classes')
        ) AS vocabulary
      )
      SELECT * FROM sqlnb_term_values(
        '_count_doc_terms', '_for_term_values_vocabulary', weighting = 'binary' OR variant IN ('bernoulli'),
        weighting = 'tfidf'
      )
    ) AS doc_terms
    JOIN _count_documents USING (doc) GROUP BY term, label
  ),
  _count_plain AS (
    SELECT
      term, label, CAST(count(*) AS DOUBLE) AS count, CAST(count(*) AS DOUBLE) AS occurrences,
      CASE
        WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN count(*) ELSE CAST(NULL AS BIGINT)
      END AS documents
    FROM (
      SELECT
        label, weight,
        unnest(CASE
          WHEN (weighting = 'binary' OR variant IN ('bernoulli'))
          THEN CASE
            WHEN len(terms) > 200 THEN list_distinct(terms)
            ELSE list_filter(
              terms,
              lambda _term, _distinct_i: list_position(terms, _term COLLATE "C") = _distinct_i
            )
          END
          ELSE terms
        END) COLLATE "C" AS term
      FROM sqlnb_terms(
        '_nb_examples', tokenizer, TRY_CAST(ngrams AS INT[])[1], TRY_CAST(ngrams AS INT[])[2],
        sqlnb_stop_list(stop_words, tokenizer)
      )
    ) GROUP BY term, label
  )
  SELECT term, class AS node, 0 AS parent, count, occurrences, counts.documents FROM (
    SELECT * FROM _count_scaled WHERE (weighting = 'tfidf')
    UNION ALL
    SELECT * FROM _count_plain WHERE NOT (weighting = 'tfidf')
  ) AS counts
  JOIN _nb_leaves AS leaves ON leaves.spelling = counts.label
),
-- One row per term, with its IDF.
_nb_vocabulary AS MATERIALIZED (SELECT * FROM sqlnb_vocabulary('_nb_counts', '_nb_leaves')),
-- One row per class, with the total of its counts and its prior.
_nb_nodes AS MATERIALIZED (
  WITH _marked AS (SELECT *, row_number() OVER (PARTITION BY term ORDER BY node ASC) AS place FROM _nb_counts),
  _totals AS (
    SELECT node, sum(count) AS total, count(*) FILTER(WHERE place = 1) AS terms FROM _marked GROUP BY node
  )
  SELECT
    class AS node, 0 AS parent, CAST(documents AS DOUBLE) AS weight, coalesce(total, 0) AS total,
    CAST(documents AS DOUBLE) / sum(documents) OVER () AS prior,
    greatest(coalesce(sum(terms) OVER (), 0), 1) AS vocabulary_size
  FROM _nb_leaves AS leaves
  LEFT JOIN _totals AS totals ON totals.node = leaves.class
),
-- The weights of the chosen variant.
_nb_weights AS NOT MATERIALIZED (
  (
    SELECT * FROM (
      WITH _nb_node_weights AS MATERIALIZED (
        SELECT
          node, parent, ln(prior) AS bias, ln(alpha / (total + alpha * vocabulary_size)) AS base,
          CAST(1 AS DOUBLE) AS scale
        FROM _nb_nodes
      ),
      _nb_term_weights AS MATERIALIZED (SELECT term, node, parent, ln((count + alpha) / alpha) AS lift FROM _nb_counts)
      SELECT * FROM sqlnb_weights('_nb_node_weights', '_nb_term_weights')
    ) WHERE variant = 'multinomial'
  )
  UNION ALL
  (
    SELECT * FROM (
      WITH _nb_term_weights AS MATERIALIZED (
        WITH _families AS (
          SELECT term, parent, sum(count) AS all_count FROM _nb_counts GROUP BY term, parent
        )
        SELECT term, node, parent, ln((all_count + alpha) / (greatest(all_count - count, 0) + alpha)) AS lift
        FROM _nb_counts
        JOIN _families USING (term, parent)
        UNION ALL
        SELECT term, NULL, parent, ln(alpha / (all_count + alpha)) FROM _families
      ),
      _nb_node_weights AS MATERIALIZED (
        WITH _bases AS (
          SELECT *, ln((sum(total) OVER (PARTITION BY parent) - total + alpha * vocabulary_size) / alpha) AS base
          FROM _nb_nodes
        ),
        _complement_lifts AS (SELECT node, parent, sum(lift) AS lift FROM _nb_term_weights GROUP BY node, parent)
        SELECT bases.node, bases.parent, CAST(0 AS DOUBLE) AS bias, base, CAST(1 AS DOUBLE) AS scale
        FROM _bases AS bases
        LEFT JOIN _complement_lifts AS own ON own.node = bases.node
        LEFT JOIN _complement_lifts AS shared ON shared.node IS NULL AND shared.parent = bases.parent
      )
      SELECT * FROM sqlnb_weights('_nb_node_weights', '_nb_term_weights')
    ) WHERE variant = 'complement'
  )
  UNION ALL
  (
    SELECT * FROM (
      WITH _nb_node_weights AS MATERIALIZED (
        WITH _absences AS (
          SELECT node, sum(ln((greatest(weight - count, 0) + alpha) / (weight + alpha))) AS change FROM _nb_counts
          JOIN _nb_nodes USING (node) GROUP BY node
        )
        SELECT
          node, parent,
          ln(prior) + vocabulary_size * ln((weight + alpha) / (weight + 2 * alpha)) + coalesce(change, 0) AS bias,
          ln(alpha / (weight + alpha)) AS base, CAST(1 AS DOUBLE) AS scale
        FROM _nb_nodes
        LEFT JOIN _absences USING (node)
      ),
      _nb_term_weights AS MATERIALIZED (
        SELECT term, node, parent, ln((count + alpha) / (greatest(weight - count, 0) + alpha)) - base AS lift
        FROM _nb_counts
        JOIN _nb_nodes USING (node, parent)
        JOIN _nb_node_weights USING (node, parent)
      )
      SELECT * FROM sqlnb_weights('_nb_node_weights', '_nb_term_weights')
    ) WHERE variant = 'bernoulli'
  )
),
-- The counts of a model without one text, for each text of a sample. A model is only sums, so
-- nothing is refitted: the text's part is subtracted, with its copies' and the terms that only it brought.
-- That is exact, except that under TF-IDF a term keeps the IDF of all documents, which knows no labels.
-- One row per text of the sample: at most 3,000 texts, 2 MB, and 200,000 pairs of a text and a class.
_nb_held AS MATERIALIZED (
  WITH _held_out_numbered AS (
    SELECT
      row_number() OVER (ORDER BY draw ASC, class ASC) AS doc, text, class AS node, weight, classes,
      sum(strlen(text)) OVER (ORDER BY draw ASC NULLS FIRST, class ASC NULLS FIRST) AS bytes
    FROM (
      WITH _draws AS (
        SELECT DISTINCT md5(text) AS draw FROM _nb_examples WHERE strlen(text) < 100000 ORDER BY draw ASC LIMIT 3000
      )
      SELECT text, label, draw, count(*) AS weight FROM _nb_examples
      JOIN _draws ON draw = md5(text) GROUP BY text, label, draw
    ) AS drawn
    JOIN (SELECT class, spelling, count(*) OVER () AS classes FROM _nb_leaves) AS sized ON spelling = drawn.label
  )
  SELECT doc, text, node, weight FROM _held_out_numbered WHERE bytes <= 2000000 AND doc * classes <= 200000
),
-- One row per text, term of it and class that the term occurred in.
_nb_cells AS MATERIALIZED (
  WITH _held_out_doc_terms AS (
    SELECT doc, term, count(*) AS count
    FROM (SELECT doc, unnest(terms) COLLATE "C" AS term, 1 AS count FROM sqlnb_terms(
      '_nb_held', tokenizer, TRY_CAST(ngrams AS INT[])[1], TRY_CAST(ngrams AS INT[])[2],
      sqlnb_stop_list(stop_words, tokenizer)
    )) AS occurrences GROUP BY doc, term
  ),
  _held_out_scaled AS (SELECT doc, term, value FROM sqlnb_term_values(
    '_held_out_doc_terms', '_nb_vocabulary', weighting = 'binary' OR variant IN ('bernoulli'), weighting = 'tfidf'
  )),
  _held_out_plain AS (
    SELECT
      doc, term,
      CAST(CASE
        WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN 1
        WHEN (weighting = 'tfidf') THEN count * 1
        ELSE count
      END AS DOUBLE) AS value
    FROM _held_out_doc_terms
  ),
  _joined AS (
    SELECT
      terms.doc, terms.term, counts.node, value, counts.node = held.node AS is_own, counts.count AS full_count,
      CASE WHEN counts.node = held.node THEN held.weight ELSE 0 END AS held_weight
    FROM (
      SELECT * FROM _held_out_scaled WHERE (weighting = 'tfidf')
      UNION ALL
      SELECT * FROM _held_out_plain WHERE NOT (weighting = 'tfidf')
    ) AS terms
    JOIN _nb_held AS held ON held.doc = terms.doc
    JOIN _nb_counts AS counts ON counts.term = terms.term
  ),
  _rests AS (SELECT *, greatest(full_count - value * held_weight, 0) AS count FROM _joined)
  SELECT *, sum(count) OVER (PARTITION BY doc, term) AS all_count FROM _rests
),
-- One row per text and class that is left.
_nb_remaining AS MATERIALIZED (
  WITH _held_out_sizes AS (
    SELECT
      doc, min(node) AS own, min(held_weight) AS copies, sum(value) AS length,
      coalesce(sum(value) FILTER(WHERE all_count > 1e-9), 0) AS known_terms,
      count(*) FILTER(WHERE all_count <= 1e-9) AS dropped_terms
    FROM _nb_cells WHERE is_own GROUP BY doc
  ),
  _rests AS (
    SELECT
      doc, node, parent, own, length, known_terms,
      weight - CASE WHEN node = own THEN copies ELSE 0 END AS weight,
      greatest(total - length * CASE WHEN node = own THEN copies ELSE 0 END, 0) AS total,
      greatest(vocabulary_size - dropped_terms, 1) AS vocabulary_size
    FROM _held_out_sizes CROSS JOIN _nb_nodes
  )
  SELECT
    *, sum(total) OVER (PARTITION BY doc) AS family_total,
    CASE
      WHEN (variant IN ('multinomial', 'bernoulli')) THEN ln(weight / sum(weight) OVER (PARTITION BY doc)) ELSE 0
    END AS log_prior
  FROM _rests WHERE weight > 0
),
-- The log scores of the sample.
_nb_scores AS NOT MATERIALIZED (
  (
    SELECT * FROM (
      WITH _multinomial_lifts AS (
        SELECT doc, node, [sum(value * ln(1 + count / alpha))] AS lifts FROM _nb_cells GROUP BY doc, node
      )
      SELECT
        doc, position, known_terms, node, parent,
        log_prior + known_terms * ln(alpha / (total + alpha * vocabulary_size)) + coalesce(lifts.lifts[position], 0) AS log_score
      FROM _nb_remaining
      LEFT JOIN _multinomial_lifts AS lifts USING (doc, node)
      CROSS JOIN (SELECT 1 AS "position", alpha AS "alpha") AS alphas
    ) WHERE variant = 'multinomial'
  )
  UNION ALL
  (
    SELECT * FROM (
      WITH _complement_lifts AS (
        SELECT doc, node, [sum(value * ln(1 + count / (greatest(all_count - count, 0) + alpha)))] AS lifts
        FROM _nb_cells GROUP BY doc, node
      )
      SELECT
        doc, position, known_terms, node, parent,
        log_prior + known_terms * ln(greatest(family_total - total, 0) / alpha + vocabulary_size) + coalesce(lifts.lifts[position], 0) AS log_score
      FROM _nb_remaining
      LEFT JOIN _complement_lifts AS lifts USING (doc, node)
      CROSS JOIN (SELECT 1 AS "position", alpha AS "alpha") AS alphas
    ) WHERE variant = 'complement'
  )
  UNION ALL
  (
    SELECT * FROM (
      WITH _histogram AS (SELECT node, count, count(*) AS terms FROM _nb_counts GROUP BY node, count),
      _bernoulli_sizes AS (
        SELECT node, weight FROM _nb_nodes
        UNION
        SELECT node, nodes.weight - held.weight FROM _nb_held AS held
        JOIN _nb_nodes AS nodes USING (node)
      ),
      _absences AS (
        SELECT node, weight, [sum(terms * ln((greatest(weight - count, 0) + alpha) / (weight + alpha)))] AS changes
        FROM _bernoulli_sizes
        JOIN _histogram USING (node) GROUP BY node, weight
      ),
      _bernoulli_lifts AS (
        SELECT
          doc, node, [sum(ln((1 + count / alpha) * (rest + alpha) / (greatest(rest - full_count, 0) + alpha)))] AS lifts
        FROM (
          SELECT cells.*, weight - held_weight AS rest FROM _nb_cells AS cells
          JOIN _nb_nodes AS nodes ON nodes.node = cells.node
        ) GROUP BY doc, node
      )
      SELECT
        doc, position, known_terms, node, parent,
        log_prior + vocabulary_size * ln((weight + alpha) / (weight + 2 * alpha)) + coalesce(changes[position], 0) + known_terms * ln(alpha / (weight + alpha)) + coalesce(lifts.lifts[position], 0) AS log_score
      FROM _nb_remaining
      LEFT JOIN _bernoulli_lifts AS lifts USING (doc, node)
      LEFT JOIN _absences USING (node, weight) CROSS JOIN (SELECT 1 AS "position", alpha AS "alpha") AS alphas
    ) WHERE variant = 'bernoulli'
  )
),
-- What fits those best.
_nb_calibration AS NOT MATERIALIZED (
  SELECT * FROM (
    WITH _gaps AS (
      SELECT
        scores.doc, scores.node = held.node AS is_right,
        (max(log_score) OVER (PARTITION BY scores.doc) - log_score) * (1 / (
          1 * power(1 + known_terms, CASE WHEN (weighting = 'tfidf') THEN 0 ELSE 0.5 END) * power((abs(1) + 0.001), 0)
        )) AS gap,
        row_number() OVER (PARTITION BY scores.doc ORDER BY log_score DESC, scores.node ASC) AS place
      FROM _nb_scores AS scores
      JOIN _nb_held AS held ON held.doc = scores.doc
    ),
    _calibrate_sized AS (
      SELECT
        *, count(CASE WHEN place = 1 THEN 1 END) OVER () AS size,
        avg(gap) FILTER(WHERE place = 2) OVER () AS usual_margin
      FROM _gaps
    ),
    _grid AS (SELECT unnest(generate_series(-40, 16)) AS step),
    _tried AS (
      SELECT *, usual_margin * power(2, CAST(step AS DOUBLE) / 8) AS temperature FROM _calibrate_sized CROSS JOIN _grid
      WHERE usual_margin > 1e-9
    ),
    _calibrate_misses AS (
      SELECT
        min(temperature) AS temperature, step,
        1 / sum(exp(((-gap) - 0) * (1 / temperature))) - CAST(max(CASE WHEN place = 1 AND is_right THEN size ELSE 0 END) + 1 AS DOUBLE) / (max(size) + 2) AS miss
      FROM _tried GROUP BY step, doc
    ),
    _best AS (
      SELECT min(temperature) AS temperature FROM _calibrate_misses GROUP BY step
      ORDER BY sum(miss * miss) ASC, step ASC LIMIT 1
    )
    SELECT
      name,
      CASE name
        WHEN 'temperature' THEN temperature
        WHEN 'length_power' THEN CASE WHEN (weighting = 'tfidf') THEN 0 ELSE 0.5 END
        ELSE 1
      END AS value
    FROM _best CROSS JOIN (VALUES ('temperature'), ('length_power'), ('is_calibrated')) AS names(name)
  ) WHERE calibrate
)
SELECT * FROM (
  WITH _train_classes AS (SELECT class, label, documents, documents AS weight FROM _nb_leaves),
  _train_sizes AS (SELECT count(*) AS terms, count(DISTINCT node) AS classes FROM _nb_counts),
  _train_settings AS (
    SELECT name, text, value FROM (
      SELECT name, CAST(text AS TEXT) AS text, CAST(value AS DOUBLE) AS value FROM (VALUES
        ('variant', variant, NULL), ('alpha', NULL, CAST(alpha AS DOUBLE)), ('norm', NULL, 0),
        ('cost', NULL, CAST('1.0' AS DOUBLE)), ('tokenizer', tokenizer, NULL), ('tokenizer_version', NULL, 2),
        ('unknown', 'ignore', NULL), ('ngrams', NULL, TRY_CAST(ngrams AS INT[])[1]),
        ('ngrams', NULL, TRY_CAST(ngrams AS INT[])[2]), ('markers', NULL, 0), ('min_df', '1', NULL),
        ('max_df', '1.0', NULL), ('weighting', weighting, NULL), ('sublinear_tf', NULL, 0),
        ('label_column', (SELECT list(column_name)[2] FROM (DESCRIBE _nb_arguments)), 1),
        ('text_column', (SELECT list(column_name)[1] FROM (DESCRIBE _nb_arguments)), 1)) AS listed(name, text, value)
    ) AS settings
    UNION ALL
    SELECT name, NULL, value FROM _nb_calibration
    UNION ALL
    SELECT 'model_rows', NULL, NULL
    UNION ALL
    SELECT
      'format_version', NULL,
      CASE
        WHEN terms = 0 THEN error('There is nothing to train on: no row has both a label and a text with a term.')
        WHEN classes > 50000 THEN error('The labels are too many to be classes. Check the label column.')
        ELSE 2
      END
    FROM _train_sizes
  )
  SELECT
    kind, name, term, class, parent, label, text,
    CASE WHEN name = 'model_rows' THEN CAST(count(nullif(kind, 'setting')) OVER () AS DOUBLE) ELSE value END AS value,
    documents, occurrences
  FROM (
    SELECT
      'class' AS kind, CAST(NULL AS TEXT) AS name, CAST(NULL AS TEXT) AS term, class, CAST(NULL AS INT) AS parent,
      label, CAST(NULL AS TEXT) AS text, CAST(weight AS DOUBLE) AS value, CAST(documents AS BIGINT) AS documents,
      CAST(NULL AS DOUBLE) AS occurrences
    FROM _train_classes
    UNION ALL
    SELECT 'setting', name, NULL, NULL, NULL, NULL, text, value, NULL, NULL FROM _train_settings
    UNION ALL
    SELECT 'stop_word', NULL, term, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM (SELECT unnest(sqlnb_stop_list(stop_words, tokenizer)) AS "term") AS stop_words
    UNION ALL
    SELECT 'term', NULL, term, NULL, NULL, NULL, NULL, idf, documents, occurrences FROM _nb_vocabulary
    UNION ALL
    SELECT 'count', NULL, term, node, NULL, NULL, NULL, count, documents, occurrences FROM _nb_counts
    UNION ALL
    SELECT kind, NULL, term, class, parent, NULL, NULL, value, NULL, NULL FROM _nb_weights
  ) AS rows
);

-- The rows of a model's table. Any other table gives none, and so is refused by its lack of settings.
CREATE OR REPLACE MACRO sqlnb_rows(model_table) AS TABLE
SELECT
  CAST(kind AS TEXT) AS kind, CAST(name AS TEXT) AS name, CAST(term AS TEXT) AS term,
  struct_extract(
    {'none': FALSE, 'given': label}, CASE WHEN typeof([label]) = typeof([NULL]) THEN 'none' ELSE 'given' END
  ) AS label,
  TRY_CAST(class AS INT) AS class, CAST(text AS TEXT) AS text, TRY_CAST(value AS DOUBLE) AS value,
  TRY_CAST(documents AS BIGINT) AS documents
FROM (
  SELECT * FROM query_table(model_table)
  UNION ALL BY NAME
  SELECT
    NULL AS kind, NULL AS name, NULL AS term, NULL AS label, NULL AS class, NULL AS text, NULL AS value,
    NULL AS documents
  WHERE FALSE
);

-- One row: the model's settings, or an error that names what cannot be scored here.
CREATE OR REPLACE MACRO sqlnb_settings(model_table) AS TABLE
WITH _read_settings AS (
  SELECT
    max(CASE WHEN name = 'variant' THEN text END) AS "variant",
    max(CASE WHEN name = 'tokenizer' THEN text END) AS "tokenizer",
    max(CASE WHEN name = 'pattern' THEN text END) AS "pattern", max(CASE WHEN name = 'stem' THEN text END) AS "stem",
    max(CASE WHEN name = 'weighting' THEN text END) AS "weighting",
    max(CASE WHEN name = 'unknown' THEN text END) AS "unknown",
    coalesce(max(CASE WHEN name = 'format_version' THEN value END), 0) AS "format_version",
    coalesce(max(CASE WHEN name = 'markers' THEN value END), 0) AS "markers",
    coalesce(max(CASE WHEN name = 'sublinear_tf' THEN value END), 0) AS "sublinear_tf",
    coalesce(max(CASE WHEN name = 'multi_label' THEN value END), 0) AS "multi_label",
    coalesce(max(CASE WHEN name = 'threshold' THEN value END), 0) AS "threshold",
    coalesce(max(CASE WHEN name = 'rarity_power' THEN value END), 0) AS "rarity_power",
    coalesce(max(CASE WHEN name = 'tokenizer_version' THEN value END), 1) AS "tokenizer_version",
    coalesce(max(CASE WHEN name = 'temperature' THEN value END), 1) AS "temperature",
    coalesce(max(CASE WHEN name = 'length_power' THEN value END), 0) AS "length_power",
    coalesce(max(CASE WHEN name = 'spread_power' THEN value END), 0) AS "spread_power",
    CAST(min(CASE WHEN name = 'ngrams' THEN value END) AS INT) AS "min_ngrams",
    CAST(min(CASE WHEN name = 'char_ngrams' THEN value END) AS INT) AS "min_char_ngrams",
    CAST(max(CASE WHEN name = 'ngrams' THEN value END) AS INT) AS "max_ngrams",
    CAST(max(CASE WHEN name = 'char_ngrams' THEN value END) AS INT) AS "max_char_ngrams",
    list(term) FILTER(WHERE kind = 'stop_word') AS stop_list, count(*) FILTER(WHERE name = 'label_column') AS levels,
    count(*) FILTER(WHERE name = 'format_version') AS models
  FROM sqlnb_rows(model_table) WHERE kind IN ('setting', 'stop_word')
)
SELECT * FROM _read_settings
WHERE
  CASE
    WHEN models <> 1 THEN error('The first table is not one sqlnb model. Pass a table made by train or by export.')
    WHEN format_version > 2 THEN error('The model has a newer format than this SQL. Upgrade sqlnb.')
    WHEN levels > 1 THEN error('This SQL cannot score a model with a hierarchy. Use sqlnb restore.')
    WHEN NOT tokenizer IN ('words', 'symbols', 'sklearn', 'whitespace')
    THEN error('This SQL lacks the tokenizer ' || tokenizer || '. Upgrade sqlnb.')
    ELSE TRUE
  END;

-- One row: true, or an error if the table has lost rows. It reads them all, so a statement asks only once.
CREATE OR REPLACE MACRO sqlnb_completeness(model_table) AS TABLE
SELECT
  CASE
    WHEN models = 1 AND NOT has_all_rows THEN error('Some rows of the model are missing or repeated.') ELSE TRUE
  END AS is_whole
FROM (
  SELECT
    count(*) FILTER(WHERE name = 'format_version') AS models,
    count(*) FILTER(WHERE kind = 'class') BETWEEN 1 AND count(*) FILTER(WHERE kind = 'bias') AND coalesce(
      max(CASE WHEN name = 'model_rows' THEN value END) = count(*) FILTER(WHERE NOT kind IN ('setting', 'probe')), TRUE
    ) AS has_all_rows
  FROM sqlnb_rows(model_table)
) AS extent;

-- One row per class.
CREATE OR REPLACE MACRO sqlnb_leaves(model_table) AS TABLE
SELECT class, label, documents FROM sqlnb_rows(model_table) WHERE kind = 'class';

-- One row per class, if the model has thresholds.
CREATE OR REPLACE MACRO sqlnb_thresholds(model_table) AS TABLE
SELECT class, value AS threshold FROM sqlnb_rows(model_table) WHERE kind = 'threshold';

-- One row per class, with the parts of its weights that no term changes.
CREATE OR REPLACE MACRO sqlnb_node_weights(model_table) AS TABLE
SELECT
  class AS node, max(CASE WHEN kind = 'bias' THEN value END) AS bias,
  max(CASE WHEN kind = 'base' THEN value END) AS base, max(CASE WHEN kind = 'scale' THEN value END) AS scale
FROM sqlnb_rows(model_table) WHERE kind IN ('bias', 'base', 'scale') GROUP BY class;

-- One row per term and class that it lifts. Node 0 has every term, with the lift that all classes share.
CREATE OR REPLACE MACRO sqlnb_term_weights(model_table) AS TABLE
SELECT term, node, lift, max(idf) OVER (PARTITION BY term) AS idf FROM (
  SELECT
    term COLLATE "C" AS term, coalesce(class, 0) AS node, sum(CASE WHEN kind = 'lift' THEN value ELSE 0 END) AS lift,
    max(CASE WHEN kind = 'term' THEN value END) AS idf
  FROM sqlnb_rows(model_table) WHERE kind IN ('term', 'lift') GROUP BY 1, 2
);

-- Naive Bayes itself, for each document and class: log score = bias + sum over its terms of value * weight.
-- The lifts of five nodes share a row, which makes the join and the sums several times shorter.
CREATE OR REPLACE MACRO sqlnb_scores(model_table, documents_table, doc_terms_table) AS TABLE
WITH _blocks AS (
  SELECT
    term, node // 5 AS block,
    max(CASE WHEN (weighting = 'tfidf') THEN idf ELSE 1 END) AS idf,
    sum(CASE WHEN node % 5 = 0 THEN lift ELSE 0 END) AS l0, sum(CASE WHEN node % 5 = 1 THEN lift ELSE 0 END) AS l1,
    sum(CASE WHEN node % 5 = 2 THEN lift ELSE 0 END) AS l2, sum(CASE WHEN node % 5 = 3 THEN lift ELSE 0 END) AS l3,
    sum(CASE WHEN node % 5 = 4 THEN lift ELSE 0 END) AS l4
  FROM sqlnb_term_weights(model_table) AS term_weights, sqlnb_settings(model_table) AS settings GROUP BY term, block
),
_scores_terms AS (
  SELECT
    doc, term,
    CAST(CASE
      WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN 1
      WHEN (sublinear_tf = 1) THEN CASE WHEN count > 1 THEN 1 + ln(count) ELSE count END * 1
      WHEN (weighting = 'tfidf') THEN count * 1
      ELSE count
    END AS DOUBLE) AS worth,
    CASE WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN 1 ELSE count END AS repeats,
    "unknown" = 'smooth' AS keeps_unknown
  FROM query_table(doc_terms_table) AS doc_terms, sqlnb_settings(model_table) AS settings
),
_scores_pairs AS (
  SELECT *, worth * coalesce(idf, 1) AS value FROM _scores_terms
  LEFT JOIN (
    SELECT unnest(packed, max_depth := 2) FROM (SELECT list(packed_row) AS packed FROM _blocks AS packed_row)
  ) AS build_side
    USING (term)
  WHERE keeps_unknown OR block IS NOT NULL
),
_scores_sums AS MATERIALIZED (
  SELECT
    doc, coalesce(block, 0) AS block,
    sum(CASE WHEN block IS NULL THEN 0 ELSE CAST(repeats AS DOUBLE) END) AS known,
    sum(value) AS total, sqrt(sum(value * value)) AS length,
    [sum(value * l0), sum(value * l1), sum(value * l2), sum(value * l3), sum(value * l4)] AS lifts
  FROM _scores_pairs GROUP BY 1, 2
)
SELECT
  documents.doc, actual, coalesce(shared.known, 0) AS known_terms, node AS class,
  bias + (
    scale * ((base * coalesce(shared.total, 0)) + coalesce(shared.lifts[1], 0) + coalesce(own.lifts[node % 5 + 1], 0))
  ) / CASE WHEN (weighting = 'tfidf') THEN coalesce(shared.length, 1) ELSE 1 END AS log_score
FROM query_table(documents_table) AS documents
LEFT JOIN (SELECT * FROM _scores_sums WHERE block = 0) AS shared USING (doc)
CROSS JOIN sqlnb_settings(model_table) AS settings CROSS JOIN sqlnb_node_weights(model_table) AS node_weights
LEFT JOIN _scores_sums AS own ON own.doc = documents.doc AND own.block = node // 5;

-- The (doc, term, count) rows of documents, under a model's settings.
CREATE OR REPLACE MACRO sqlnb_doc_terms(model_table, documents_table) AS TABLE
WITH _given AS NOT MATERIALIZED (
  SELECT doc, text, settings.* FROM query_table(documents_table) AS documents, sqlnb_settings(model_table) AS settings
)
SELECT * FROM (
  WITH _entries_listed AS (
    SELECT
      doc, terms AS terms, (weighting = 'binary' OR variant IN ('bernoulli')) OR (weighting = 'tfidf') AS is_counted
    FROM sqlnb_terms(
      '_given', tokenizer, min_ngrams, max_ngrams, stop_list, tokenizer_version := tokenizer_version,
      markers := markers, pattern := pattern, stem := stem, min_char_ngrams := min_char_ngrams,
      max_char_ngrams := max_char_ngrams
    )
  ),
  _counted AS (
    SELECT doc, terms, CASE WHEN is_counted THEN list_histogram(terms) END AS counts FROM _entries_listed
  )
  SELECT
    doc,
    unnest(CASE WHEN counts IS NULL THEN terms ELSE map_keys(counts) END) COLLATE "C" AS term,
    coalesce(CAST(unnest(map_values(counts)) AS BIGINT), 1) AS count
  FROM _counted
) AS entries;

-- score/decisions.sql under a model's table.
CREATE OR REPLACE MACRO sqlnb_decisions(model_table, scores_table, top_k) AS TABLE
WITH _class_odds AS (
  WITH _class_odds_scores AS MATERIALIZED (SELECT * FROM query_table(scores_table))
  SELECT * FROM (
    WITH _class_odds_scores AS NOT MATERIALIZED (SELECT * FROM _class_odds_scores),
    _bests AS (
      SELECT doc, known_terms, max(log_score) AS best, max(log_score) - avg(log_score) AS spread FROM _class_odds_scores
      GROUP BY doc, known_terms
    ),
    _calibrated AS (
      SELECT
        doc, best, spread,
        1 / (
          temperature * power(1 + known_terms, length_power) * power((abs(spread) + 0.001), spread_power)
        ) AS sharpness
      FROM _bests CROSS JOIN sqlnb_settings(model_table)
    )
    SELECT
      scores.*, spread, sharpness,
      CASE WHEN log_score >= (best - 1e-11 * abs(best)) THEN 0 ELSE best - log_score END AS gap,
      exp((log_score - best) * sharpness) AS odds
    FROM _class_odds_scores AS scores
    JOIN _calibrated USING (doc)
  ) AS class_odds
),
_decisions_sums AS (
  SELECT
    doc, actual, known_terms, any_value(sharpness) AS sharpness, min(class) FILTER(WHERE gap = 0) AS class,
    count(*) FILTER(WHERE gap = 0) AS winners, min(gap) FILTER(WHERE gap > 0) AS next_gap, sum(odds) AS total,
    sum(odds) FILTER(WHERE class = actual) AS actual_odds,
    min_by(class, (gap, class), least(coalesce(CAST(top_k AS BIGINT), 1), 999999)) AS ranking,
    min_by(odds, (gap, class), least(coalesce(CAST(top_k AS BIGINT), 1), 999999)) AS ranked_odds
  FROM _class_odds GROUP BY doc, actual, known_terms
)
SELECT
  sums.doc, actual, known_terms, sharpness, class, 1 / total AS probability,
  CASE WHEN winners > 1 THEN 0 ELSE next_gap END AS margin, coalesce(actual_odds, 0) / total AS actual_probability,
  ranking AS ranking,
  list_transform(ranked_odds, lambda _decisions_odds: _decisions_odds / total) AS ranked_probabilities
FROM _decisions_sums AS sums;

-- The (doc, text) arguments of a macro as documents, or an error where a column of the input would
-- hide one that the macro adds. The caller's expression is evaluated in `arguments`, where no name of
-- ours can stand in for a column of theirs.
CREATE OR REPLACE MACRO sqlnb_checked(model_table, arguments_table, numbered_table, added_table) AS TABLE
WITH _described_numbered AS NOT MATERIALIZED (SELECT * FROM query_table(numbered_table))
SELECT * FROM (
  SELECT doc, sqlnb_limited(CAST(text AS TEXT)) AS text, CAST(NULL AS INT) AS actual
  FROM (SELECT * FROM query_table(arguments_table)) AS named(doc, text)
  WHERE
    TRUE AND (SELECT * FROM sqlnb_check_quotes(arguments_table)) AND (
      SELECT
        CASE
          WHEN count(*) = 0 THEN TRUE
          ELSE error(
            'The input already has a column "' || min(column_name) || '". Rename it, or use prefix= in Python.'
          )
        END
      FROM (DESCRIBE SELECT * FROM _described_numbered), query_table(added_table) AS listed(added)
      WHERE list_contains(added, lower(column_name)) OR column_name = 'sqlnb_doc_1'
    )
);

-- Each row of a table or view, in its order, with predicted_label, probability, margin and known_terms.
-- With several labels per text, predicted_labels and probabilities take the place of the first three.
--   FROM sqlnb_predict('router', 'inbox', body, min_probability := 0.8, otherwise := 'triage');
CREATE OR REPLACE MACRO sqlnb_predict(model_table, source_table, text_column, min_probability := NULL,
  otherwise := NULL, top_k := NULL) AS TABLE
WITH _predict_numbered AS MATERIALIZED (SELECT row_number() OVER () AS sqlnb_doc, * FROM query_table(source_table)),
_predict_texts AS NOT MATERIALIZED (SELECT sqlnb_doc, text_column FROM _predict_numbered),
_predict_added AS (
  SELECT
    ['predicted_label', 'probability', 'margin', 'known_terms', CASE WHEN top_k > 0 THEN 'candidates' ELSE NULL END]
),
_predict_documents AS NOT MATERIALIZED (
  SELECT * FROM sqlnb_checked(model_table, '_predict_texts', '_predict_numbered', '_predict_added')
  WHERE text IS NOT NULL
),
_predict_scores AS NOT MATERIALIZED (
  WITH _for_scores_doc_terms AS NOT MATERIALIZED (SELECT * FROM sqlnb_doc_terms(model_table, '_predict_documents'))
  SELECT * FROM sqlnb_scores(model_table, '_predict_documents', '_for_scores_doc_terms')
),
_winners AS (
  SELECT
    doc,
    {'predicted_label': CASE
      WHEN (
        coalesce(min_probability, thresholds[class]) IS NULL
        OR known_terms > 0 AND probability >= coalesce(min_probability, thresholds[class])
      ) THEN labels[class]
      ELSE otherwise
    END, 'probability': probability, 'margin': margin, 'known_terms': CAST(known_terms AS BIGINT)} AS added,
    list_transform(
      ranking,
      lambda _predict_ranked, _predict_i: {'label': labels[_predict_ranked], 'probability': ranked_probabilities[_predict_i]}
    ) AS candidates
  FROM sqlnb_decisions(model_table, '_predict_scores', top_k), (
    SELECT list(label ORDER BY class ASC) AS labels, list(threshold ORDER BY class ASC) AS thresholds
    FROM sqlnb_leaves(model_table) AS leaves
    LEFT JOIN sqlnb_thresholds(model_table) AS thresholds USING (class)
  )
),
_either_kind AS (
  SELECT doc, (added, candidates) AS winner FROM _winners
  WHERE NOT (typeof((SELECT list(label) FROM sqlnb_rows(model_table))) LIKE '%][]')
  UNION ALL BY NAME
  SELECT doc, (added, candidates) AS lists FROM (
    WITH _label_lists_classes AS (
      SELECT
        class, unnest([label], recursive := TRUE) AS label, slope, shift, threshold AS own_threshold,
        documents AS own_documents, max(documents) OVER () AS most_documents
      FROM sqlnb_leaves(model_table) AS leaves
      JOIN (
        SELECT
          class, max(CASE WHEN kind = 'slope' THEN value END) AS slope,
          max(CASE WHEN kind = 'shift' THEN value END) AS shift
        FROM sqlnb_rows(model_table) WHERE kind IN ('slope', 'shift') GROUP BY class
      ) AS listed_curves
        USING (class)
      LEFT JOIN sqlnb_thresholds(model_table) AS thresholds USING (class)
    ),
    _label_lists_odds AS (
      SELECT
        doc, known_terms, class, label,
        log_score * power(1 + known_terms, -length_power) * slope + shift AS log_odds,
        {'label': label, 'probability': (1 / (1 + exp(least(-log_odds, 700))))} AS entry,
        coalesce(
          min_probability, own_threshold,
          (threshold * power(CAST(own_documents + 1 AS DOUBLE) / (most_documents + 1), rarity_power))
        ) IS NULL
        OR known_terms > 0 AND (1 / (1 + exp(least(-log_odds, 700)))) >= coalesce(
          min_probability, own_threshold,
          (threshold * power(CAST(own_documents + 1 AS DOUBLE) / (most_documents + 1), rarity_power))
        ) AS passes
      FROM _predict_scores
      JOIN _label_lists_classes USING (class), sqlnb_settings(model_table)
    ),
    _label_lists_listed AS (
      SELECT
        doc, known_terms,
        coalesce(list(entry ORDER BY -log_odds ASC, class ASC) FILTER(WHERE passes), []) AS entries,
        min_by(entry, (-log_odds, class), least(coalesce(top_k, 1), 999999)) AS candidates
      FROM _label_lists_odds GROUP BY doc, known_terms
    )
    SELECT
      doc, candidates,
      {'predicted_labels': list_transform(entries, lambda _one: _one.label), 'probabilities': list_transform(entries, lambda _one: _one.probability), 'known_terms': CAST(known_terms AS BIGINT)} AS added
    FROM _label_lists_listed
  ) AS label_lists WHERE (typeof((SELECT list(label) FROM sqlnb_rows(model_table))) LIKE '%][]')
),
_chosen AS (
  SELECT
    doc,
    struct_extract(
      either_kind,
      CASE WHEN (typeof((SELECT list(label) FROM sqlnb_rows(model_table))) LIKE '%][]') THEN 'lists' ELSE 'winner' END
    ) AS found
  FROM _either_kind AS either_kind
),
_predictions AS (SELECT doc, unnest(found[1]), found[2] AS candidates FROM _chosen),
_wanted AS (
  SELECT columns(lambda _name: _name <> 'candidates' OR top_k IS NOT NULL) FROM _predictions
)
SELECT numbered.* EXCLUDE (sqlnb_doc), wanted.* EXCLUDE (doc) FROM _predict_numbered AS numbered
LEFT JOIN _wanted AS wanted ON wanted.doc = numbered.sqlnb_doc
WHERE
  (
    SELECT
      CASE
        WHEN otherwise IS NOT NULL AND multi_label = 1
        THEN error('otherwise does not work with several labels per text.')
        ELSE models = 1 AND is_whole AND CASE
          WHEN CAST(top_k AS BIGINT) < 1 THEN error('top_k must be 1 or more.')
          WHEN otherwise IS NOT NULL
          AND NOT (min_probability IS NOT NULL OR EXISTS(SELECT * FROM sqlnb_thresholds(model_table)))
          THEN error('otherwise is the label below a threshold. Pass min_probability.')
          WHEN list_max(list_transform(
            [CAST(min_probability AS DOUBLE)], lambda _bar: NOT _bar BETWEEN 0 AND 1
          )) THEN error('min_probability must be between 0 and 1.')
          ELSE TRUE
        END
      END
    FROM sqlnb_settings(model_table) AS settings, sqlnb_completeness(model_table) AS completeness
  )
ORDER BY numbered.sqlnb_doc ASC;

-- The columns of sqlnb_predict, with the runner_up and the n terms that most decide between the two.
--   contribution = value * (weight for the winner - weight for the runner-up)
CREATE OR REPLACE MACRO sqlnb_explain(model_table, source_table, text_column, n := 5) AS TABLE
WITH _explain_numbered AS MATERIALIZED (SELECT row_number() OVER () AS sqlnb_doc, * FROM query_table(source_table)),
_explain_texts AS NOT MATERIALIZED (SELECT sqlnb_doc, text_column FROM _explain_numbered),
_explain_added AS (SELECT ['predicted_label', 'probability', 'margin', 'known_terms', 'runner_up', 'reasons']),
_explain_documents AS NOT MATERIALIZED (
  SELECT * FROM sqlnb_checked(model_table, '_explain_texts', '_explain_numbered', '_explain_added')
  WHERE
    CASE
      WHEN (typeof((SELECT list(label) FROM sqlnb_rows(model_table))) LIKE '%][]')
      THEN error('sqlnb_explain' || ' does not work with several labels per text.')
      ELSE TRUE
    END
),
_predicted AS MATERIALIZED (SELECT * FROM sqlnb_predict(model_table, '_explain_documents', text, "top_k" := 2)),
_rivals AS (
  SELECT doc, class, 3 - 2 * place AS sign FROM _predicted CROSS JOIN (VALUES (1), (2)) AS places(place)
  JOIN sqlnb_leaves(model_table) ON CAST(label AS TEXT) COLLATE "C" = CAST(candidates[place].label AS TEXT) COLLATE "C"
  WHERE len(candidates) = 2
),
_explain_terms AS (
  SELECT
    doc, counts.term, lift,
    CASE
      WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN 1
      WHEN (sublinear_tf = 1) THEN CASE WHEN count > 1 THEN 1 + ln(count) ELSE count END * idf
      WHEN (weighting = 'tfidf') THEN count * idf
      ELSE count
    END AS value
  FROM (
    SELECT doc, term, sum(count) AS count FROM sqlnb_doc_terms(model_table, '_explain_documents') GROUP BY doc, term
  ) AS counts CROSS JOIN sqlnb_settings(model_table) AS settings
  LEFT JOIN sqlnb_term_weights(model_table) AS shared ON shared.term = counts.term AND node = 0
  WHERE CASE WHEN ("unknown" = 'smooth') THEN TRUE ELSE node IS NOT NULL END
),
_lengths AS (
  SELECT doc, CASE WHEN (weighting = 'tfidf') THEN sqrt(sum(value * value)) ELSE 1 END AS length
  FROM _explain_terms, sqlnb_settings(model_table) GROUP BY doc, weighting
),
_contributions AS (
  SELECT
    doc, terms.term,
    sum(sign * value / length * (scale * (base + coalesce(terms.lift, 0) + coalesce(own.lift, 0)))) AS contribution
  FROM _explain_terms AS terms
  JOIN _lengths USING (doc)
  JOIN _rivals USING (doc)
  JOIN sqlnb_node_weights(model_table) AS nodes ON nodes.node = class
  LEFT JOIN sqlnb_term_weights(model_table) AS own ON own.term = terms.term AND own.node = class
  GROUP BY doc, terms.term
)
SELECT
  numbered.*
  EXCLUDE (sqlnb_doc), predicted.*
  EXCLUDE (doc, text, actual, candidates), predicted.candidates[2].label AS runner_up,
  CASE WHEN known_terms IS NOT NULL THEN coalesce(reasons, []) END AS reasons
FROM _explain_numbered AS numbered
JOIN _predicted AS predicted ON predicted.doc = sqlnb_doc
LEFT JOIN (
  SELECT doc, min_by({'term': term, 'contribution': contribution}, (-abs(contribution), term), n) AS reasons
  FROM _contributions GROUP BY doc
) AS strongest
  ON strongest.doc = sqlnb_doc
ORDER BY sqlnb_doc ASC;

-- One row: accuracy, macro_f1, log_loss, the calibration error and more, on rows that the model has not seen.
--   FROM sqlnb_evaluate('router', 'holdout', body, team);
CREATE OR REPLACE MACRO sqlnb_evaluate(model_table, source_table, text_column, label_column) AS TABLE
WITH _arguments AS (SELECT text_column, label_column FROM query_table(source_table)),
_labelled AS (
  SELECT sqlnb_limited(CAST(text AS TEXT)) AS text, label, NULL AS above
  FROM (SELECT * FROM _arguments) AS named(text, label)
  WHERE
    (SELECT * FROM sqlnb_check_quotes('_arguments')) AND CASE
      WHEN (typeof((SELECT list(label) FROM sqlnb_rows(model_table))) LIKE '%][]')
      THEN error('sqlnb_evaluate' || ' does not work with several labels per text.')
      ELSE TRUE
    END AND CASE
      WHEN typeof(label) LIKE '%]' OR typeof(label) LIKE 'ARRAY%'
      THEN error(
        'The label column holds several labels per text, and the model was trained on one. Choose one for each.'
      )
      ELSE TRUE
    END
),
_examples AS MATERIALIZED (
  SELECT row_number() OVER () AS doc, *, NOT (text IS NULL OR sqlnb_is_blank(label)) AS is_usable FROM _labelled
),
_actuals AS (
  SELECT spelling, coalesce(min(class), -row_number() OVER (ORDER BY spelling ASC)) AS actual
  FROM (SELECT DISTINCT label, CAST(label AS TEXT) COLLATE "C" AS spelling FROM _examples) AS labels
  LEFT JOIN sqlnb_leaves(model_table) AS leaves ON sqlnb_names(labels.label, leaves.label) GROUP BY spelling
),
_evaluate_documents AS (
  SELECT doc, text, actual FROM _examples
  JOIN _actuals ON spelling = CAST(label AS TEXT) COLLATE "C" WHERE is_usable
),
_decisions AS MATERIALIZED (
  WITH _for_decisions_scores AS NOT MATERIALIZED (
    WITH _for_scores_doc_terms AS NOT MATERIALIZED (SELECT * FROM sqlnb_doc_terms(model_table, '_evaluate_documents'))
    SELECT * FROM sqlnb_scores(model_table, '_evaluate_documents', '_for_scores_doc_terms')
  )
  SELECT * FROM sqlnb_decisions(model_table, '_for_decisions_scores', NULL)
),
_tallies AS (
  WITH _tallies_pairs AS (
    WITH _level_pairs_pairs AS (
      SELECT actual, class, count(*) AS count FROM _decisions GROUP BY actual, class
    ),
    _flat AS (SELECT 1 AS part, actual, class AS predicted, count FROM _level_pairs_pairs)
    SELECT * FROM _flat
  ), _sides(part, class, support, predicted, hits) AS (
    SELECT part, actual, count, 0, CASE WHEN actual = predicted THEN count ELSE 0 END FROM _tallies_pairs
    UNION ALL
    SELECT part, predicted, 0, count, 0 FROM _tallies_pairs
  ),
  _tallies_sums AS (
    SELECT
      part, class, CAST(sum(support) AS BIGINT) AS support, CAST(sum(predicted) AS BIGINT) AS predicted,
      CAST(sum(hits) AS DOUBLE) AS hits
    FROM _sides WHERE class IS NOT NULL GROUP BY part, class
  )
  SELECT
    *, hits / greatest(predicted, 1) AS precision, hits / greatest(support, 1) AS recall,
    2 * hits / (predicted + support) AS f1
  FROM _tallies_sums
)
SELECT figures.* FROM (
  WITH _commonest AS (SELECT class FROM sqlnb_leaves(model_table) ORDER BY documents DESC, class ASC LIMIT 1),
  _means AS (
    SELECT
      count(*) AS documents,
      avg(-ln(greatest(actual_probability, power(2, -52)))) AS log_loss,
      avg(CAST(actual = commonest.class AS INT)) AS baseline
    FROM _decisions CROSS JOIN _commonest AS commonest
  ),
  _steps AS (
    SELECT
      probability * CASE WHEN class = 2 THEN 1 ELSE coalesce(exp(((-margin) - 0) * sharpness), 0) END AS second,
      count(*) FILTER(WHERE actual = 1) AS negatives, count(*) FILTER(WHERE actual = 2) AS positives
    FROM _decisions WHERE (SELECT count(*) FROM sqlnb_leaves(model_table)) = 2 GROUP BY second
  ),
  _figures_ranked AS (
    SELECT *, sum(negatives) OVER (ORDER BY second ASC) - 0.5 * negatives AS beaten FROM _steps
  )
  SELECT
    accuracy, macro_f1, log_loss,
    (
      WITH _bins AS (
        SELECT count(*) AS size, abs(sum(probability - CAST(class = actual AS INT))) AS miss FROM _decisions
        GROUP BY ceil(15 * probability)
      )
      SELECT sum(miss) / sum(size) FROM _bins
    ) AS ece,
    (
      SELECT CAST(sum(positives * beaten) AS DOUBLE) / nullif(sum(positives) * sum(negatives), 0) FROM _figures_ranked
    ) AS roc_auc,
    baseline,
    list_transform(
      [(power(((-1) * CAST(1.959963984540054 AS DOUBLE)), 2) / CAST(means.documents AS DOUBLE))],
      lambda _pull: greatest(0, least(
        (accuracy + _pull / 2 + (((-1) * CAST(1.959963984540054 AS DOUBLE)) * sqrt(
          (accuracy * (1 - accuracy) + _pull / 4) / CAST(means.documents AS DOUBLE)
        ))) / (1 + _pull),
        1
      ))
    )[1] AS accuracy_low,
    list_transform(
      [(power((1 * CAST(1.959963984540054 AS DOUBLE)), 2) / CAST(means.documents AS DOUBLE))],
      lambda _pull: greatest(0, least(
        (accuracy + _pull / 2 + ((1 * CAST(1.959963984540054 AS DOUBLE)) * sqrt(
          (accuracy * (1 - accuracy) + _pull / 4) / CAST(means.documents AS DOUBLE)
        ))) / (1 + _pull),
        1
      ))
    )[1] AS accuracy_high,
    means.documents,
    (SELECT count(*) FROM _examples WHERE NOT is_usable) AS skipped,
    (
      SELECT coalesce(list(label ORDER BY class ASC), []) FROM sqlnb_leaves(model_table)
      WHERE NOT class IN (SELECT DISTINCT class FROM _decisions)
    ) AS never_predicted,
    micro_f1
  FROM _means AS means
  LEFT JOIN (
    SELECT
      part, sum(hits) / sum(support) AS accuracy, avg(f1) AS macro_f1,
      2 * sum(hits) / sum(support + predicted) AS micro_f1, CAST(sum(support) AS BIGINT) AS documents
    FROM _tallies GROUP BY part
  ) AS metrics
    ON part = 1
) AS figures, sqlnb_settings(model_table) AS settings, sqlnb_completeness(model_table) AS completeness
WHERE CASE WHEN models = 1 AND figures.documents = 0 THEN error('No row has both a label and a text.') ELSE is_whole END;

-- One row: whether this engine gives the probe texts of an exported model the scores that they came with.
CREATE OR REPLACE MACRO sqlnb_check(model_table) AS TABLE
WITH _probes AS (SELECT name, text, class, value FROM sqlnb_rows(model_table) WHERE kind = 'probe'),
_check_documents AS (
  SELECT name AS doc, min(text) AS text, CAST(NULL AS INT) AS actual FROM _probes GROUP BY name
),
_check_misses AS (
  SELECT name, coalesce(abs(log_score - value) / greatest(abs(value), 1), 1) AS miss FROM _probes AS probes
  LEFT JOIN (
    WITH _for_scores_doc_terms AS NOT MATERIALIZED (SELECT * FROM sqlnb_doc_terms(model_table, '_check_documents'))
    SELECT * FROM sqlnb_scores(model_table, '_check_documents', '_for_scores_doc_terms')
  ) AS scores
    ON doc = name AND scores.class = probes.class
)
SELECT
  CASE
    WHEN count(*) = 0 THEN error('The model has no probes. Only export writes them.') ELSE max(miss) < 1e-9
  END AS passed,
  count(DISTINCT name) AS probes, max(miss) AS largest_error, min(CASE WHEN miss >= 1e-9 THEN name END) AS failed_probe
FROM _check_misses;
