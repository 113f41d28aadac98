"""The single statements of each dialect, printed or from dbt's macros, run on its own engine."""

from functools import cache
from types import SimpleNamespace

import duckdb
import jinja2
import pytest
from harness import assert_same, on
from typer.testing import CliRunner

import sqlnb
from sqlnb import scripts
from sqlnb.cli import app
from sqlnb.pipeline import dbt

ROLES = {"text": "body", "label": "team"}
# Unless it is quoted, this ends a string or opens a variable in some engine.
OTHERWISE = "it's \\ ${env:HOME} {{ x }}"
CALIBRATED = {
    "variant": "complement",
    "alpha": 0.3,
    "ngrams": (1, 2),
    "weighting": "tfidf",
    "stop_words": ["The", "Straße", "it's"],
}
each_dialect = on("duckdb", "postgres", "spark", "trino", "bigquery")


@cache
class Macros:
    """The package's macros under the little of dbt that they use, which needs no adapter."""

    def __init__(self, dialect):
        files = [
            dbt.FOLDER.parent / "sqlnb.sql",
            *(dbt.FOLDER / f"{name}.sql" for name in ("options", dialect)),
        ]
        names = {
            "sqlnb": self,
            "adapter": SimpleNamespace(
                dispatch=lambda name, _: getattr(self, f"{dialect}__{name}")
            ),
            "exceptions": SimpleNamespace(raise_compiler_error=self._fail),
            "return": lambda value: setattr(self, "options", lambda: value),
        }
        source = "".join(file.read_text("utf-8") for file in files)
        self._module = jinja2.Template(source).make_module(names)
        self._module.options()

    def __getattr__(self, name):
        return getattr(self._module, name)

    @staticmethod
    def _fail(message):
        raise ValueError(message)


@pytest.fixture(scope="module")
def here(sample):
    """DuckDB with a few rows to learn and to score, among them texts in many scripts."""
    with duckdb.connect() as con:
        for name, rows in zip(("few", "fresh"), sample.values(), strict=True):
            con.from_df(rows).filter("id < 26").create(name)
        yield con


@pytest.fixture
def there(engine, here):
    for name in ("few", "fresh"):
        engine.load(name, here.table(name).df())
    engine.sql("DROP TABLE IF EXISTS one_table")
    return engine


def assert_same_scores(actual, expected):
    figures = dict.fromkeys(["probability", "margin", "known_terms"], float)
    assert_same(actual.astype(figures), expected.df().astype(figures), "id")


@pytest.mark.slow
@each_dialect
def test_printed_statements_give_the_scores_of_fit(there, here):
    arguments = {"table": "one_table", "dialect": there.name}
    there.sql(scripts.training("few", **ROLES, **arguments, calibrate=False))
    scored = there.frame(scripts.prediction("fresh", text="body", **arguments))
    assert_same_scores(scored, sqlnb.fit(here, "few", **ROLES, replace=True).predict("fresh"))


@pytest.mark.slow
@each_dialect
def test_macros_calibrate_predict_and_evaluate_as_duckdb_does(there, here):
    macros, table = Macros(there.name), "one_table"
    # With TF-IDF too, Trino would need more than its 150 stages.
    options = ROLES | CALIBRATED | ({"weighting": "count"} if there.name == "trino" else {})
    there.sql(f"CREATE TABLE {table} AS {macros.train('few', **options)}")
    here.execute(scripts.training("few", **options, table=table, replace=True))
    assert here.sql(f"FROM {table} WHERE name = 'temperature' AND value <> 1").fetchall()
    deciding = {"text": "body", "min_probability": 0.5, "otherwise": OTHERWISE}
    scored = there.frame(macros.predict(table, "(SELECT * FROM fresh)", **deciding))
    assert OTHERWISE in set(scored.predicted_label)
    assert_same_scores(scored, here.sql(scripts.prediction("fresh", table=table, **deciding)))
    expected = here.sql(scripts.evaluation("fresh", **ROLES, table=table))
    assert_same(there.frame(macros.evaluate(table, "fresh", **ROLES)), expected, "documents")


@pytest.mark.slow
@each_dialect
def test_the_probes_of_an_exported_model_pass(there, here):
    # Character n-grams make many rows to load.
    source = "SELECT team, body[:12] AS body FROM few WHERE id < 3"
    model = sqlnb.fit(
        here, source, **ROLES, variant="nbsvm", min_df=1, char_ngrams=(2, 3), replace=True
    )
    model.export("exported", replace=True)
    there.load("one_table", here.table("exported").df())
    assert there.frame(Macros(there.name).check("one_table")).passed.tolist() == [True]


@pytest.mark.slow
@on("postgres", "bigquery")
def test_a_model_with_what_the_dialect_lacks_is_refused_by_name(there, here):
    sqlnb.fit(here, "few", **ROLES, stem="porter", replace=True).export("exported", replace=True)
    there.load("one_table", here.table("exported").df())
    with pytest.raises(Exception, match="cannot score a model with stem"):
        there.sql(scripts.check(table="one_table", dialect=there.name))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"variant": "nbsvm"}, "variant must be one of multinomial"),
        ({"variant": "bernoulli", "weighting": "tfidf"}, "tfidf cannot apply"),
        ({"alpha": 0}, "alpha must be"),
        ({"ngrams": [2, 1]}, "ngrams must be"),
        ({"ngrams": 2}, "ngrams must be"),
        ({"stop_words": "french"}, "stop_words must be"),
        ({"text": ["subject", "body"]}, "one column"),
        ({"text": "a`b"}, "would misread"),
    ],
)
def test_a_macro_refuses_a_bad_argument(arguments, message):
    with pytest.raises(ValueError, match=message):
        Macros("bigquery").train("few", **ROLES | arguments)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--dialect trino", "Pass --table"),
        ("--table m --dialect oracle", "must be one of"),
        ("--table m --stem porter", "cannot train with"),
        ("--table m --id id", "--id cannot go with --table"),
        ("--table m --label department", "hierarchy"),
        ("--table m --dialect postgres --replace", "cannot replace a table"),
    ],
)
def test_the_command_refuses_what_one_statement_cannot_do(flags, message):
    result = CliRunner().invoke(app, f"sql train few --text body --label team {flags}")
    assert result.exit_code == 1
    assert message in result.output
