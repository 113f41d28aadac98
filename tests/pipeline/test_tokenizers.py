import random
import unicodedata

import oracle
import pandas as pd
import pytest
import snowballstemmer
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer

ALPHABET = (
    "ab XZ_9#.,'-\n\t\0éÉßẞİıΣσςΑжЖ\u0301\u00a0\u2003’€²½中文かカーกั่हिंदी़्한\u1112\u1161Ａ！ｶﾟ"
    "\x01\u00ad\u200b\u200d😀🏽🇫🇷\ufe0f\u20e3"
)
# Hypothesis would take longer to draw these than the queries take to try them.
_random = random.Random(0)
ANY_TEXTS = ["".join(_random.choices(ALPHABET, k=_random.randrange(15))) for _ in range(5000)]


def tokenize(con, texts):
    frame = pd.DataFrame({"text": texts})
    return oracle.column(con.from_df(frame).project("m.tokenize(text) AS terms"), "terms")


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Don't PANIC: it's 42_b, a $5.99!", ["don", "panic", "it", "42_b", "99"]),
        ("Größe café", ["grösse", "café"]),
        ("cafe\u0301", ["café"]),
        ("İSTANBUL ΟΔΟΣ οδος", ["istanbul", "οδοσ", "οδοσ"]),
        ("हिंदी भाषा", ["हिंदी", "भाषा"]),
        ("ज\u093cरा अन\u093c \u095bरा १२", ["ज\u093cरा", "अ\u0929", "ज\u093cरा", "१२"]),
        ("كَتَبَ", ["كَتَبَ"]),
        ("мой йод", ["мой", "йод"]),
        ("東京都", ["東", "京", "都", "東京", "京都"]),
        ("がっこう", ["が", "っ", "こ", "う", "がっ", "っこ", "こう"]),
        ("iPhone手机，好", ["iphone", "手", "机", "手机", "好"]),
        ("ไทย", ["ไ", "ท", "ย", "ไท", "ทย"]),
        ("❤\ufe0flove😍😍 👍🏽", ["❤", "love", "😍", "😍", "👍"]),
        ("🇫🇷🇩🇪 1\ufe0f\u20e3go 🤷\u200d♀\ufe0f", ["🇫🇷", "🇩🇪", "1\u20e3", "go", "🤷", "♀"]),
        ("\ufeffcl\u200baim fr\u00adee ca\u2060fe\u200d\u0301", ["claim", "free", "café"]),
        ("ｽｰﾊﾟｰ", ["ス", "ー", "パ", "ー", "スー", "ーパ", "パー"]),
        ("ＡＢＣ　ＭＡＲＴ STRAẞE", ["abc", "mart", "strasse"]),
        ("주말 비", ["주", "말", "주말", "비"]),
        ("\uffbb\uffbb\uffc2", ["ㅋ", "ㅋ", "ㅏ", "ㅋㅋ", "ㅋㅏ"]),
        ("\u0301ab !\u0301cd 中\u0301ef", ["ab", "cd", "中", "ef"]),
        ("東\0after", ["東", "after"]),
        ("", []),
        (None, None),
    ],
)
def test_words(trained, text, tokens):
    assert trained.execute("SELECT m.tokenize(?)", [text]).fetchall() == [(tokens,)]


def test_texts_as_people_type_them(fit):
    learned = {
        "good": "lovely shop 😍",
        "bad": "slow shop 😡",
        "spam": "claim free prize",
        "kana": "スーパー",
        "latin": "ABC MART",
        "tram": "Straßenbahn",
        "rain": "내일 비 예보",
        "snow": "내일 눈 예보",
        "refund": "환불을 원합니다",
    }
    asked = {
        "😍😍": "good",
        "cl\u200baim fr\u00adee pri\u200bze": "spam",
        "ｽｰﾊﾟｰ": "kana",
        "ＡＢＣ　ＭＡＲＴ": "latin",
        "STRASSENBAHN": "tram",
        "주말 비": "rain",
        "환불은 언제": "refund",
    }
    model = fit(pd.DataFrame({"team": list(learned), "body": list(learned.values())}))
    predicted = model.predict(pd.DataFrame({"body": list(asked)})).filter("known_terms > 0")
    assert dict(predicted.project("body, predicted_label").fetchall()) == asked


def test_symbols(con, fit):
    fit(tokenizer="symbols")
    texts = {
        "C++ developer": "c + + developer",
        "C# developer": "c # developer",
        "type 1\x01\n_": "type 1 _",
        "I can't print": "i can ' t print",
        "é\u200b€\u00a0👍🏽 东京。\x01": "é € 👍 东 京 东京 。",
    }
    assert tokenize(con, list(texts)) == [tokens.split() for tokens in texts.values()]

    wide = [*map(chr, range(0xFF01, 0xFFA0)), *"￠￡￥￦"]
    assert tokenize(con, wide) == tokenize(con, [unicodedata.normalize("NFKC", c) for c in wide])


@pytest.mark.parametrize("options", [{}, {"tokenizer": "symbols"}], ids=str)
def test_predicting_finds_the_tokens_of_any_text_and_no_others(con, fit, options):
    model = fit(pd.DataFrame({"body": ANY_TEXTS, "team": ["a", "b"] * 2500}), **options)
    known = model.predict(pd.DataFrame({"body": ANY_TEXTS})).df()["known_terms"]
    assert list(known) == list(map(len, tokenize(con, ANY_TEXTS)))


def test_version_1_keeps_its_tokens(con, fit):
    fit(tokenizer_version=1, stop_words=["Maß"]).update("FROM train LIMIT 1")
    texts = ["Straße maß 😍 fr\u00adee ＡＢ 환불을 ｽｰ"]
    assert tokenize(con, texts) == [["straße", "fr", "ee", "ａｂ", "환불을", "ｽ", "ｰ", "ｽｰ"]]


def test_markers_stand_only_beside_words(con, fit):
    fit(markers=True, ngrams=(2, 3))
    assert tokenize(con, ["START", "!"]) == [["START start", "start END", "START start END"], []]


def test_training_says_that_the_english_stop_words_drop_negations(fit, caplog):
    fit(stop_words="english")
    assert "drops negations" in caplog.text


@pytest.mark.parametrize(
    ("options", "terms"),
    [
        ({"pattern": r"[a-z']+|!"}, ["the", "cat's", "running", "!"]),
        ({"pattern": r"t*"}, ["t", "t"]),
        ({"ngrams": (2, 3)}, ["the cat", "cat running", "the cat running"]),
        ({"tokenizer": "symbols"}, ["the", "cat", "'", "s", "running", "!"]),
        (
            {"markers": True, "ngrams": (1, 2), "stop_words": ["the"]},
            ["cat", "running", "START cat", "cat running", "running END"],
        ),
        ({"stop_words": ["CAT"], "ngrams": (1, 2)}, ["the", "running", "the running"]),
        ({"stop_words": "english", "stem": "porter", "ngrams": (2, 2)}, ["cat run"]),
        (
            {"stop_words": ["the", "running"], "char_ngrams": (4, 6)},
            ["cat", "C: cat", "C:cat ", "C: cat "],
        ),
    ],
    ids=str,
)
def test_features(con, fit, options, terms):
    fit(**options)
    assert tokenize(con, ["The cat's running!"]) == [terms]


@pytest.mark.parametrize(
    ("tokenizer", "expected"),
    [("sklearn", CountVectorizer().build_analyzer()), ("whitespace", lambda t: t.lower().split())],
    ids=["sklearn", "whitespace"],
)
def test_tokens_equal_pythons(con, fit, tokenizer, expected):
    fit(tokenizer=tokenizer)
    assert tokenize(con, ANY_TEXTS) == list(map(expected, ANY_TEXTS))


def test_words_are_scikit_learns_on_ascii(trained):
    texts = [f"a{chr(code)}b Cd{chr(code)}" for code in range(128)]
    assert tokenize(trained, texts) == list(map(CountVectorizer().build_analyzer(), texts))


def test_character_ngrams_are_scikit_learns(con, fit):
    fit(char_ngrams=(5, 7))
    text = "to naïveté characters"
    expected = CountVectorizer(analyzer="char_wb", ngram_range=(5, 7)).build_analyzer()(text)
    assert tokenize(con, [text]) == [text.split() + [f"C:{gram}" for gram in expected]]


def test_porter_equals_snowball(con, fit):
    fit(stem="porter", tokenizer="whitespace")
    parts = """y a e b s t l ll at bl iz ies sses ed eed ing ational biliti ousness ative ical
    ement ent ion ate ize ful er eli abli tt w x"""
    words = st.lists(st.sampled_from(parts.split()), min_size=1, max_size=5).map("".join)

    @given(st.lists(words, min_size=300, max_size=300))
    def check(words):
        assert tokenize(con, [" ".join(words)]) == [
            snowballstemmer.stemmer("porter").stemWords(words)
        ]

    check()


def test_a_form_never_seen_meets_its_stem(con, fit, weights):
    fit(pd.DataFrame({"body": ["connected", "paid", "paid"], "team": list("abb")}), stem="porter")
    con.execute("CREATE TABLE new AS SELECT 'connections connecting' AS body")
    query = "SELECT predicted_label, known_terms, m.predict(body) FROM m.predict_table('new', body)"
    assert con.sql(query).fetchall() == [("a", 2, "a")]


def test_several_columns_are_joined_with_a_space_and_skip_nulls(fit):
    rows = "FROM (VALUES ('ab', 'cd'), (NULL, 'ef'), (NULL, NULL)) t(subject, body)"
    model = fit(ngrams=(1, 2))
    terms = model.doc_terms(rows, text=["subject", "body"]).order("ALL").fetchall()
    assert terms == [(1, "ab", 1), (1, "ab cd", 1), (1, "cd", 1), (2, "ef", 1)]
    labels = oracle.column(model.predict(rows, text=["subject", "body"]), "predicted_label")
    assert [label is None for label in labels] == [False, False, True]


def test_stop_words_are_folded_like_tokens(con, fit):
    fit(stop_words=["της", "İle", "cafe\u0301", "daß", "Ｏ\u00adＫ"])
    assert tokenize(con, ["ΤΗΣ ile café dass ok stays"]) == [["stays"]]


def test_character_ngrams_of_a_long_word_take_little_memory(con, fit):
    """A cost that is quadratic in a word's length would need tens of gigabytes here."""
    con.execute("SET memory_limit = '500MB'; SET temp_directory = ''")
    word = "SELECT string_agg(md5(range::VARCHAR), '{}') AS body, 'app' AS team FROM range(2000)"
    rows = f"{word.format('')} UNION ALL {word.format('.')} UNION ALL SELECT 'bb', 'other'"
    assert fit(rows, char_ngrams=(3, 4), weighting="binary").evaluate(rows).documents == 3
