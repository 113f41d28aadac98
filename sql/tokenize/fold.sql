-- A text without the differences that do not make a word another word. Version 1 of the tokenizer
-- folds only composition and case.
-- Takes: text
SELECT
  $text AS text,
  'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟ'
    || 'ﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ' AS odd_letters,
  -- The voicing marks become combining ones, which NFC joins to their kana.
  'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン'
    || chr(12441) || chr(12442)
    || 'ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ' AS letters,
  '！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦' AS odd_signs,
  '!"#$%&''()*+,-./:;<=>?@[\]^`{|}~⦅⦆。「」、・¢£¥₩' AS signs,
  -- Not every engine has NFKC, and translate() is slow even where it changes nothing.
  CASE
    WHEN option.symbols THEN CASE
      WHEN regexp_matches(text, '[！-￦]') THEN translate(text, odd_letters || odd_signs, letters || signs)
      ELSE text
    END
    WHEN regexp_matches(text, '[０-ￜ]') THEN translate(text, odd_letters, letters)
    ELSE text
  END AS usual_widths,

  -- Format characters, fillers, variation selectors and skin tones go.
  regexp_replace(
    usual_widths, '[\p{Cf}\x{34F}\x{115F}\x{1160}\x{180B}-\x{180F}\x{3164}\x{FE00}-\x{FE0F}\x{FFA0}\x{E0100}-\x{E01EF}🏻-🏿]', '', 'g'
  ) AS visible,

  -- The commonest characters need none of that, nor NFC, which would take longer than all the rest.
  '[^\x00-¬®-˿Ά\x{388}-ҁ\x{5D0}-\x{5EA}\x{606}-\x{60F}\x{61D}-\x{64A}\x{679}-\x{6D3}\x{900}-\x{93B}\x{93D}-\x{950}ॠ-ॿḀ-ỿ‐-‧‰-⁞₠-₿™←-⌨─-➿\x{3000}-〠ぁ-ゖァ-ヿ一-\x{9FFF}가-힣🀄-🏺🐀-\x{1FAFF}'
    || CASE WHEN option.symbols THEN ']' ELSE '！-／：-＠]' END AS uncommon,
  CASE
    -- nfc_normalize() would end the text at a NUL.
    WHEN regexp_matches(text, uncommon)
      THEN nfc_normalize(replace(CASE WHEN option.version_2 THEN visible ELSE text END, chr(0), ' '))
    ELSE text
  END AS composed,

  -- Engines disagree on the lower case of İ and of a final Σ.
  replace(lower(replace(composed, 'İ', 'i')), 'ς', 'σ') AS lowered,
  CASE WHEN option.version_2 THEN replace(lowered, 'ß', 'ss') ELSE lowered END AS folded
