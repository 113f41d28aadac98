"""Each part of a text gets the pull of the terms that the SQL tokenizer made of it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlnb.display.spans import shade
from sqlnb.spec.options import Options


@pytest.mark.parametrize(
    ("text", "options", "shares", "expected"),
    [
        ("A Card, a CARD!", {}, {"card": 2}, [("Card", 2), ("CARD", 2)]),
        ("Charged charges", {"stem": "porter"}, {"charg": -1}, [("Charged", -1), ("charges", -1)]),
        (
            "lost the card",
            {"stop_words": "english", "ngrams": (1, 2)},
            {"lost card": 2, "card": 1},
            [("lost", 1), ("card", 2)],
        ),
        ("aa bb cc dd", {"ngrams": (2, 3)}, {"bb cc dd": 3}, [("bb", 1), ("cc", 1), ("dd", 1)]),
        (
            "the scar, a card",
            {"char_ngrams": (3, 3), "stop_words": ["the"], "stem": "porter"},
            {"C:car": 1, "C:rd ": 5},
            [("scar", 1), ("card", 6)],
        ),
        (
            "国 中国队ok中",
            {},
            {"中国": 2, "队": 5, "ok": 3},
            [("中", 1), ("国", 1), ("队", 5), ("ok", 3)],
        ),
        ("ไม่ดี", {}, {"่": 1, "ไม": 2}, [("ไ", 1), ("ม่", 2)]),
        ("Straße İZMİR ΟΔΟΣ", {}, {"izmir": 1, "οδοσ": 2}, [("İZMİR", 1), ("ΟΔΟΣ", 2)]),
        ("x\0Cafe\u0301!", {}, {"café": 1}, [("Cafe\u0301", 1)]),
        ("a \u1112\u1161\u11ab글", {}, {"한글": 2}, [("\u1112\u1161\u11ab", 1), ("글", 1)]),
        ("a fr\u00adee STRAßE", {}, {"free": 1, "strasse": 2}, [("fr\u00adee", 1), ("STRAßE", 2)]),
        ("ＡＢ ｽｰﾊﾟｰ", {}, {"ab": 1, "パー": 2}, [("ＡＢ", 1), ("ﾊﾟ", 1), ("ｰ", 1)]),
        ("ok👍🏽🇷 🇫🇷", {}, {"👍": 1, "🇫🇷": 2}, [("👍🏽", 1), ("🇫🇷", 2)]),
        ("비 주말", {}, {"비": 1, "주말": 4}, [("비", 1), ("주", 2), ("말", 2)]),
        ("a b ab+", {"tokenizer": "symbols"}, {"ab": 1, "+": 2}, [("ab", 1), ("+", 2)]),
        (
            "aa bb",
            {"ngrams": (1, 3), "markers": True},
            {"START aa": 1, "aa bb END": 4},
            [("aa", 3), ("bb", 2)],
        ),
        ("İİ ok", {"tokenizer": "sklearn"}, {"ok": 1}, [("ok", 1)]),
        ("a ba b,", {"tokenizer": "whitespace"}, {"ba": 1, "b,": 2}, [("ba", 1), ("b,", 2)]),
        ("conCATenate cat", {"pattern": r"\b\w{3}\b"}, {"cat": 1}, [("cat", 1)]),
        ("XY 12 x 3", {"pattern": r"\d*"}, {"12": 1, "3": 2}, [("12", 1), ("3", 2)]),
    ],
)
def test_pulls_land_on_the_words_that_made_the_terms(text, options, shares, expected):
    spans = shade(text, Options(**options), shares)
    assert [(span.text, span.pull) for span in spans if span.pull] == expected
    assert "".join(span.text for span in spans) == text


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    "options",
    [
        {"pattern": ".", "char_ngrams": (2, 3), "weighting": "binary"},
        {"stop_words": ["ab"], "ngrams": (1, 2), "markers": True, "char_ngrams": (3, 4)},
    ],
)
def test_spans_make_up_the_text_and_the_contributions(fit, options):
    model = fit(unknown="smooth", **options)

    @given(
        st.text("abAB İßΣς中国ม่ \n\0.\u0301\u0323\u0345한Ａﾊﾟ\u200b😀🏽🇫", min_size=12, max_size=40)
    )
    def check(text):
        explanation = model.explain(text)
        assert "".join(span.text for span in explanation.spans) == text
        pulls = sum(span.pull for span in explanation.spans)
        assert explanation.baseline + pulls == pytest.approx(explanation.margin)

    check()


def test_displays_add_character_ngrams_to_their_words(fit):
    explanation = fit(char_ngrams=(3, 4), stem="porter").explain("cards cardz, cards")
    rows = explanation.terms_by_word(100)
    assert [(row["term"], row["count"]) for row in rows] == [("card", 2), ("cardz", 1)]
    for rows in map(explanation.terms_by_word, (100, 9)):
        pulls = sum(row["contribution"] for row in rows)
        assert explanation.baseline + pulls == pytest.approx(explanation.margin)
    assert "C:" not in str(explanation)
    assert "‹" not in explanation._repr_html_()


def test_a_display_shades_only_the_start_of_a_long_text(fit, monkeypatch):
    explanation, lengths = fit().explain("my card " * 10_000), []
    first = explanation.spans[0]

    def measured(text, *others):
        lengths.append(len(text))
        return shade(text, *others)

    monkeypatch.setattr("sqlnb.tasks.predict.explanation.shade", measured)
    assert explanation.first_spans(7)[0] == first
    assert "card[" in str(explanation)
    assert "and more" in explanation._repr_html_()
    assert max(lengths) <= 20_000
