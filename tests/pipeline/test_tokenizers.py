import oracle
import pandas as pd
import pytest
import snowballstemmer
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer

ALPHABET = "ab Z_9.,'-\n\t\0éÉßİıΣσςΑжЖ\u0301\u00a0\u2003’€²½中文かカーกั่हिंदी😀\ufe0f"
any_texts = st.lists(st.text(ALPHABET, max_size=14), min_size=150, max_size=150)


def tokenize(con, texts):
    frame = pd.DataFrame({"text": texts})
    return oracle.column(con.from_df(frame).project("m.tokenize(text) AS terms"), "terms")


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Don't PANIC: it's 42_b, a $5.99!", ["don", "panic", "it", "42_b", "99"]),
        ("Größe café", ["größe", "café"]),
        ("cafe\u0301", ["café"]),
        ("İSTANBUL ΟΔΟΣ οδος", ["istanbul", "οδοσ", "οδοσ"]),
        ("हिंदी भाषा", ["हिंदी", "भाषा"]),
        ("كَتَبَ", ["كَتَبَ"]),
        ("мой йод", ["мой", "йод"]),
        ("東京都", ["東", "京", "都", "東京", "京都"]),
        ("がっこう", ["が", "っ", "こ", "う", "がっ", "っこ", "こう"]),
        ("iPhone手机，好", ["iphone", "手", "机", "手机", "好"]),
        ("ไทย", ["ไ", "ท", "ย", "ไท", "ทย"]),
        ("❤\ufe0flove", ["love"]),
        ("東\0after", ["東", "after"]),
        ("", []),
        (None, None),
    ],
)
def test_words(trained, text, tokens):
    assert trained.execute("SELECT m.tokenize(?)", [text]).fetchall() == [(tokens,)]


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

    @given(any_texts)
    def check(texts):
        assert tokenize(con, texts) == [expected(text) for text in texts]

    check()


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
    fit(stop_words=["της", "İle", "cafe\u0301"])
    assert tokenize(con, ["ΤΗΣ ile café stays"]) == [["stays"]]


def test_character_ngrams_of_a_long_word_take_little_memory(con, fit):
    """A cost that is quadratic in a word's length would need tens of gigabytes here."""
    con.execute("SET memory_limit = '500MB'; SET temp_directory = ''")
    word = "SELECT string_agg(md5(range::VARCHAR), '{}') AS body, 'app' AS team FROM range(2000)"
    rows = f"{word.format('')} UNION ALL {word.format('.')} UNION ALL SELECT 'bb', 'other'"
    assert fit(rows, char_ngrams=(3, 4), weighting="binary").evaluate(rows).documents == 3
