"""Options, transactions, and what belongs to the user."""

import duckdb
import oracle
import pytest

import sqlnb
from sqlnb.engines.duckdb.store import DuckDBStore


def objects(con):
    return con.sql("SELECT database, schema, name FROM (SHOW ALL TABLES) ORDER BY ALL").fetchall()


def test_load_and_models(con, fit):
    assert sqlnb.models(con).fetchall() == []
    options = fit(
        stop_words=["a"], min_df=2, max_df=0.9, ngrams=[1, 2], char_ngrams=(3, 3)
    ).settings.options
    fit(name="Other", label="department")
    assert sqlnb.load(con, "M").settings.options == options
    assert (options.min_df, options.ngrams, options.stop_words) == (2, (1, 2), ("a",))
    listed = sqlnb.models(con).project("name, classes, documents").fetchall()
    assert listed == [("Other", 3, 336), ("m", 8, 336)]
    with pytest.raises(sqlnb.ModelError, match='Did you mean "Other"'):
        sqlnb.load(con, "othr")


def test_a_newer_format_is_refused(con, fit):
    fit()
    con.execute("UPDATE m.settings SET format_version = 99")
    with pytest.raises(sqlnb.ModelError, match="Upgrade sqlnb"):
        sqlnb.load(con, "m")


def test_drop_removes_everything(con, fit):
    before = objects(con)
    model = fit(id="id")
    model.drop()
    assert objects(con) == before
    assert con.sql("FROM duckdb_schemas() WHERE schema_name = 'm'").fetchall() == []
    for call in (model.drop, lambda: model.classify("card"), lambda: model.predict("train")):
        with pytest.raises(sqlnb.ModelError, match='no model "m"'):
            call()


def test_a_model_is_replaced_only_if_told(fit):
    fit()
    with pytest.raises(sqlnb.ExistsError, match="replace=True"):
        fit(replace=False)


@pytest.mark.parametrize("name", ["mine", "main"])
def test_a_users_schema_is_never_replaced(con, fit, name):
    con.execute("CREATE SCHEMA mine; CREATE TABLE mine.settings AS SELECT 1 AS format_version")
    before = objects(con)
    with pytest.raises(sqlnb.ExistsError, match="not a model"):
        fit(name=name, replace=True)
    assert objects(con) == before


def test_a_users_objects_in_a_models_schema_outlive_it(con, fit):
    fit().predict("holdout", into="m.routed")
    con.execute("CREATE MACRO m.mine() AS 7")
    fit().drop()
    fit(replace=False).drop()
    assert con.sql("SELECT count(*), m.mine() FROM m.routed").fetchall() == [(84, 7)]
    con.execute("CREATE TABLE m.classes AS SELECT 'mine'")
    with pytest.raises(sqlnb.ExistsError, match="not a model"):
        fit()


def test_training_into_an_attached_database(con, fit, tmp_path):
    con.execute(f"ATTACH '{tmp_path / 'file.duckdb'}' AS other")
    fit(name="other.m")
    assert oracle.column(sqlnb.models(con), "name") == ["other.m"]
    con.execute("DETACH other")
    with duckdb.connect(tmp_path / "file.duckdb", read_only=True) as file:
        assert file.sql("SELECT count(DISTINCT label) FROM m.likelihoods").fetchall() == [(8,)]
        with pytest.raises(sqlnb.ModelError, match="read-only"):
            sqlnb.load(file, "m").reweigh(alpha=2)


def interrupt(*_):
    raise KeyboardInterrupt


def test_a_fit_that_is_cut_short_leaves_the_old_model(con, fit, monkeypatch):
    model = fit()
    before = objects(con)
    monkeypatch.setattr(DuckDBStore, "publishing", interrupt)
    for name in ("m", "new"):
        with pytest.raises(KeyboardInterrupt):
            fit(label="department", name=name)
    assert objects(con) == before
    assert model.classify("parcel").label == "delivery"


def test_half_a_fit_cannot_be_committed(con, fit, monkeypatch):
    model = fit()
    monkeypatch.setattr(DuckDBStore, "publishing", interrupt)
    con.begin()
    with pytest.raises(KeyboardInterrupt):
        fit(label="department")
    con.execute("COMMIT")
    assert model.classify("parcel").label == "delivery"


def test_training_joins_the_users_transaction(con, fit):
    before = objects(con)
    con.begin()
    assert fit().classify("parcel").label == "delivery"
    assert sqlnb.models(con.cursor()).fetchall() == []
    con.rollback()
    assert objects(con) == before


@pytest.mark.parametrize(
    "arguments",
    [
        {"source": "nowhere"},
        {"text": "nothing"},
        {"min_df": 999},
        {"prior": {"app": 1}},
        {"replace": False},
    ],
    ids=str,
)
def test_a_refusal_leaves_the_users_transaction_usable(con, fit, arguments):
    fit()
    con.execute("BEGIN; CREATE TABLE mine AS SELECT 1")
    before = objects(con)
    with pytest.raises(sqlnb.SqlnbError):
        fit(**arguments)
    con.commit()
    assert objects(con) == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        *(({"alpha": alpha}, "alpha") for alpha in (0, -1, float("nan"), float("inf"), "1", True)),
        ({"alhpa": 1}, 'Did you mean "alpha"'),
        ({"variant": "gaussian"}, "multinomial"),
        ({"prior": {"app": 0.5}}, "add up to 1"),
        ({"prior": {"app": 1, "account": 0}}, "is 0"),
        ({"prior": {"app": 0.5, "nope": 0.5}}, '"nope", which no document has'),
        ({"pattern": "("}, "pattern"),
        ({"pattern": "a", "tokenizer": "sklearn"}, "one of them"),
        ({"ngrams": (2, 1)}, "ngrams"),
        ({"char_ngrams": 3}, "char_ngrams"),
        ({"stop_words": "french"}, "stop_words"),
        ({"min_df": 1.5}, "min_df"),
        ({"min_df": 999}, "leave no term"),
        ({"max_terms": 0}, "max_terms"),
        ({"norm": True}, "complement"),
        ({"sublinear_tf": True}, "tfidf"),
        ({"unknown": "smooth", "variant": "bernoulli"}, "multinomial"),
        ({"unknown": "smooth", "weighting": "tfidf"}, "IDF"),
        ({"variant": "bernoulli", "weighting": "tfidf"}, "cannot apply"),
        ({"label": "body"}, "both the text and the label"),
        ({"text": []}, "one column or more"),
        ({"name": "a.b"}, "dot"),
        ({"name": ""}, "blank"),
        ({"source": "SELECT *, 0 AS w FROM train", "weight": "w"}, "weight 0"),
    ],
    ids=str,
)
def test_bad_options_are_refused_by_name(fit, options, message):
    with pytest.raises(sqlnb.SqlnbError, match=message):
        fit(**options)
