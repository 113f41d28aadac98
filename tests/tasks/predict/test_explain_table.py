"""Each row of explain_table has its prediction, and the strongest terms of its own explanation."""

import json

import pytest
from typer.testing import CliRunner

import sqlnb
from sqlnb.cli import app

ROWS = "SELECT id, body FROM holdout WHERE id < 25 UNION ALL VALUES (900, 'zzz'), (901, NULL)"


@pytest.mark.slow_after(2)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"variant": "bernoulli", "label": ["department", "team"]},
        {"variant": "complement", "weighting": "tfidf", "ngrams": (1, 2)},
        {"unknown": "smooth", "weighting": "binary"},
        {"stem": "porter"},
    ],
    ids=str,
)
def test_the_reasons_are_those_of_explain(fit, weights, options):
    model = fit(**options)
    rows, predicted = model.explain_table(ROWS, n=3), model.predict(ROWS)
    assert rows.columns == [*predicted.columns, "runner_up", "reasons"]
    *explained, null = rows.fetchall()
    assert null[2:] == (None,) * (len(null) - 2)
    for (*row, runner_up, reasons), alone in zip(explained, predicted.fetchall(), strict=False):
        assert row == pytest.approx(list(alone))
        expected = model.explain(row[1])
        assert runner_up == expected.runner_up
        by_term = {term["term"]: term["contribution"] for term in expected.terms}
        found = [reason["contribution"] for reason in reasons]
        assert found == pytest.approx([by_term[reason["term"]] for reason in reasons])
        assert list(map(abs, found)) == pytest.approx(list(map(abs, by_term.values()))[:3])


def test_the_macro_takes_a_column_called_n_and_a_model_of_one_class(con, fit):
    fit("SELECT body, 'all' AS team FROM train")
    con.execute("CREATE TABLE inbox AS SELECT 'my card' AS n")
    found = con.sql(
        "SELECT n, predicted_label, runner_up, reasons FROM m.explain_table('inbox', n)"
    )
    assert found.fetchall() == [("my card", "all", None, [])]


def test_the_command_prints_json(tmp_path):
    with sqlnb.connect(path := tmp_path / "models.duckdb") as con:
        model = sqlnb.fit(con, sqlnb.SAMPLE_TICKETS, text="body", label="team")
        strongest = model.explain("refund my card").terms[0]["term"]
    command = ["explain-table", "SELECT 'refund my card' AS body", "--n", "1", "--json"]
    (row,) = json.loads(CliRunner().invoke(app, [*command, "--db", str(path)]).stdout)
    assert [reason["term"] for reason in row["reasons"]] == [strongest]
