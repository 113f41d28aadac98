"""Each fast twin against its reference."""

from itertools import product

import oracle
import pandas as pd
import pytest
from test_tokenizers import ANY_TEXTS

import sqlnb
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.duckdb.quick_scores import LONGEST_TEXT, QuickScorer
from sqlnb.pipeline import FAST_TWINS, renderer_for, score, size
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen.syntax import Sql

FEATURES = [
    {},
    {"tokenizer": "sklearn", "stop_words": "english"},
    {"char_ngrams": (3, 4), "ngrams": (1, 2), "weighting": "tfidf", "sublinear_tf": True},
    {"char_ngrams": (2, 2), "ngrams": (2, 3), "weighting": "binary", "markers": True},
    {"tokenizer": "whitespace", "weighting": "binary"},
    {"pattern": r"\pL+ \pL+"},
    {"tokenizer": "symbols", "ngrams": (1, 2), "markers": True, "variant": "bernoulli"},
    {"stem": "porter", "char_ngrams": (2, 3), "stop_words": "english"},
    {"stem": "porter", "weighting": "binary"},
    {"stem": "porter", "ngrams": (1, 2), "unknown": "smooth"},
    {"min_df": 2},
    {"weighting": "tfidf", "sublinear_tf": True, "min_df": 2},
]


def renderers(**options):
    """One for the reference, and one for the fast twins."""
    settings = Settings(
        options=Options(**options), columns=Columns(label=("",), weight="w"), source=""
    )
    renderer = renderer_for(Schema("memory", "m"), settings)
    return renderer.using(dict.fromkeys(FAST_TWINS)), renderer


def terms(renderer):
    return renderer.expression("tokenize/terms", text=Sql("text"))


@pytest.fixture(scope="module")
def texts():
    """Mixed texts, and each character of the first plane alone, in a word and doubled."""
    characters = map(chr, [*range(0xD800), *range(0xE000, 0x10000), *range(0x1F000, 0x1FB00)])
    mixed = map("".join, product("a1éς ×🙂❤\ufe0f🏽🇩\u20e3न\u093c", repeat=4))
    return pd.DataFrame({"text": [*ANY_TEXTS, *mixed, *(f"{c} a{c}b {c}{c}" for c in characters)]})


@pytest.mark.parametrize("tokenizer", ["words", "symbols", "sklearn"])
def test_splitting_gives_the_plain_tokens_for_every_character(con, texts, tokenizer):
    reference, twin = renderers(tokenizer=tokenizer)
    plain, fast, with_emoji = map(terms, (reference, twin, twin.given(has_emoji_way=True)))
    differs = f"[{fast}, {with_emoji}] IS DISTINCT FROM [{plain}, {plain}]"
    assert con.from_df(texts).filter(differs).fetchall() == []


def test_the_common_characters_fold_as_they_would_the_long_way(con, texts):
    fold = renderers(tokenizer="symbols")[0].function("tokenize/fold")
    short, long = fold(Sql("text")), fold(Sql("text || ' ก'"))
    rows = con.from_df(texts).filter("NOT contains(text, chr(0))")
    assert rows.filter(f"{short} || ' ก' <> {long}").fetchall() == []


@pytest.mark.slow_after(2)
@pytest.mark.parametrize("options", FEATURES, ids=str)
def test_a_fit_stores_the_plain_counts(con, fit, options):
    con.execute(
        """CREATE TABLE documents AS
           SELECT id AS doc, team AS label, body || ' 東京 Σς é' AS text, id / 7 AS weight FROM train"""
    )
    fit("documents", text="text", label="label", weight="weight", **options)
    plain, _ = renderers(**options)
    doc_terms = plain.query("count/doc_terms", documents=Sql("documents"))
    expected = plain.query("count/term_counts", documents=Sql("documents"), doc_terms=doc_terms)
    # A route leaves out what no option needs: `documents` is then NULL, and never a wrong number.
    found = con.sql("SELECT count(documents) > 0 FROM m.observed_terms").fetchall()
    needs_documents = bool({"weighting", "variant", "min_df"} & options.keys())
    assert found == [(needs_documents,)]
    columns = "term, label, count" + ", documents" * needs_documents
    columns += "" if options.get("variant") else ", occurrences"
    oracle.assert_same_rows(
        con.sql(f"SELECT {columns} FROM m.observed_terms"),
        con.sql(f"SELECT {columns} FROM {expected}"),
    )


@pytest.mark.slow_after(3)
@pytest.mark.parametrize(
    "options",
    [
        *FEATURES,
        {"variant": "complement", "label": ["department", "team"]},
        {"variant": "complement", "norm": True},
    ],
    ids=str,
)
def test_each_route_gives_the_plain_predictions(con, fit, monkeypatch, options):
    con.execute(
        "INSERT INTO holdout (id, body) VALUES (0, ''), (-1, NULL), (-2, 'zzz é'), (-3, '!')"
    )
    con.execute("INSERT INTO holdout (id, body) VALUES (-5, 'zzz é🙂card')")
    con.execute("INSERT INTO holdout (id, body) VALUES (-4, repeat('my card app crashed ', 400))")
    # So that some texts have a token that is left out.
    monkeypatch.setattr(score, "MOST_TOKENS", 450)
    dense = fit(**options)
    monkeypatch.setattr(size, "MAX_DENSE_NODES", 0)
    monkeypatch.setattr(score, "BLOCK_SIZE", 3)
    blocked = fit(name="blocked", **options)
    monkeypatch.delitem(FAST_TWINS, "score/model_odds")
    plain = fit(name="plain", **options)
    arguments = {"top_k": 3, "min_probability": 0.5}
    columns = "* EXCLUDE (candidates), unnest(candidates, max_depth := 2)"
    expected = plain.predict("holdout", **arguments).project(columns)
    for model in (dense, blocked):
        m = model.name
        oracle.assert_same_rows(model.predict("holdout", **arguments).project(columns), expected)
        streamed = f"FROM {m}.predict_stream('holdout', body, top_k := 3, min_probability := 0.5)"
        oracle.assert_same_rows(con.sql(streamed).project(columns), expected)
        oracle.assert_same_rows(model.scores("holdout"), plain.scores("holdout"))
        oracle.assert_same_rows(
            con.sql(
                f"""SELECT id, predicted_label, {m}.probability(body, predicted_label) AS probability
                    FROM (SELECT *, {m}.predict(body) AS predicted_label FROM holdout)"""
            ),
            plain.predict("holdout").project("id, predicted_label, probability"),
        )


@pytest.mark.slow_after(2)
@pytest.mark.parametrize(
    ("options", "held_bytes"),
    [
        (FEATURES[-1], 0),
        *((options, size.MAX_HELD_BYTES) for options in FEATURES),
        ({"variant": "complement", "label": ["department", "team"]}, 0),
        ({"weighting": "binary", "unknown": "smooth"}, 0),
    ],
    ids=str,
)
def test_quick_scores_are_those_of_the_macro(con, fit, monkeypatch, options, held_bytes):
    monkeypatch.setattr(size, "MAX_HELD_BYTES", held_bytes)
    fit(**options)
    con.execute("UPDATE m.calibration SET temperature = 3, length_power = 0.5, spread_power = 0.4")
    quick_scores = QuickScorer(DuckDB(con), Schema("memory", "m"))
    assert quick_scores("The first text goes through the macro.") is None
    for text in (
        "My card, MY card's fee: zzz zzz a_1",
        "",
        "Café « card »",
        "Café card 東京 card\0app",
        "card❤️fee 🙂🙂 é",
        "my card was late " * 300,
    ):
        if not held_bytes and len(text) > LONGEST_TEXT:
            assert quick_scores(text) is None
            continue
        quick = pd.DataFrame(quick_scores(text))
        expected = con.execute("FROM m.scores($1)", [text]).df()
        pd.testing.assert_frame_equal(quick[expected.columns], expected, rtol=1e-9)
        assert quick["known_terms"][0] == sqlnb.load(con, "m").classify(text).known_terms


@pytest.mark.slow
def test_character_ngrams_of_long_texts_are_scored_within_a_memory_limit(con, fit, tmp_path):
    """A list of each text's terms cannot spill, and all of them would take more than this."""
    model = fit(char_ngrams=(2, 5), weighting="tfidf")
    con.execute(
        """CREATE TABLE long AS
           SELECT string_agg(body, ' ') AS body FROM train, range(150) GROUP BY id // 40, range"""
    )
    expected = model.predict("long", into="expected")
    con.execute(f"SET threads = 1; SET memory_limit = '150MB'; SET temp_directory = '{tmp_path}'")
    oracle.assert_same_rows(con.sql("FROM m.predict_table('long', body)"), expected)


def test_the_plan_of_a_replaced_model_does_not_abort_a_transaction(con, fit):
    model = fit(weighting="tfidf")
    # The second call makes a plan.
    assert [model.classify("parcel").label for _ in range(2)] == ["delivery"] * 2
    fit()
    con.begin()
    assert model.classify("parcel").label == "delivery"
    con.commit()


def test_a_handle_is_not_misled_by_the_statements_of_another(con, fit):
    model = fit()
    expected = [model.classify("parcel late") for _ in range(2)][1]
    con.begin()
    other = fit(alpha=50)
    assert [other.classify("parcel late") for _ in range(2)][1] != expected
    con.rollback()
    for _ in range(2):
        assert model.classify("parcel late").probability == pytest.approx(expected.probability)


def test_indexed_weights_are_stored_for_fetching_rows_and_lose_nothing(fit, monkeypatch, tmp_path):
    plain = fit()
    monkeypatch.setattr(size, "MAX_HELD_BYTES", 0)
    with sqlnb.connect(tmp_path / "file.duckdb") as file:
        plain.copy_to(file)
    with sqlnb.connect(tmp_path / "file.duckdb", read_only=True) as file:
        segments = file.sql("FROM pragma_storage_info('m.dense_weights')")
        assert set(oracle.column(segments, "compression")) <= {"ALP", "Uncompressed", "Constant"}
        source = sqlnb.SAMPLE_TICKETS
        oracle.assert_same_rows(sqlnb.load(file, "m").predict(source), plain.predict(source))


@pytest.mark.parametrize("tokenizer", ["words", "symbols"])
def test_ascii_tokens_are_the_plain_tokens(con, tokenizer):
    plain, fast = renderers(tokenizer=tokenizer)
    rows = con.sql(
        "SELECT concat(chr(c::INT), ' A', chr(c::INT), 'b') AS text FROM range(128) t(c)"
    )
    tokens = map(terms, (fast.given(is_ascii=True), plain))
    assert rows.filter(" IS DISTINCT FROM ".join(tokens)).fetchall() == []
