"""Nothing that a session has set changes an answer, and a model survives a backup."""

import duckdb
import oracle
import pandas as pd
import pytest

import sqlnb

SETTINGS = """SET integer_division = true; SET default_collation = 'nocase.noaccent';
              SET default_order = 'DESC'; SET default_null_order = 'NULLS_FIRST'"""
ROWS = pd.DataFrame(
    {
        "body": [
            f"{word} the x{number % 3} 東京"
            for number, word in enumerate(["thé résumé", "resume", "côte cote", "coté"] * 4)
        ],
        "team": ["Tea", "tea", "téa", "other"] * 4,
        "id": [f"{letter}{number}" for number in range(8) for letter in "aA"],
    }
)


def answers(settings, options):
    with duckdb.connect() as con:
        con.execute(settings)
        con.from_df(ROWS).create("rows")
        model = sqlnb.fit(con, "rows", text="body", label="team", name="m", **options)
        evaluation = model.cross_validate("rows")
        results = [
            model.calibrate("rows").predict("rows", min_probability={"Tea": 0.999}),
            evaluation.thresholds,
            con.sql("SELECT m.predict(body), m.probability(body, 'tea') FROM rows"),
            con.sql("FROM m.evaluate('rows', body, team)"),
            con.sql("FROM m.explain('thé résumé resume')"),
        ]
        # The second call takes the quick route.
        scores = [model.classify("thé cote côte côte").log_scores for _ in range(2)]
        return [*(result.df() for result in results), pd.DataFrame(scores)]


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    "options",
    [
        {"id": "id"},
        {"variant": "bernoulli", "stop_words": ["the"], "prior": "uniform"},
        {"stem": "porter", "ngrams": (1, 2), "char_ngrams": (3, 3)},
    ],
    ids=str,
)
def test_no_setting_changes_a_result(options):
    for found, expected in zip(answers(SETTINGS, options), answers("", options), strict=True):
        pd.testing.assert_frame_equal(found, expected, rtol=1e-6)


def test_a_database_with_a_model_can_be_exported_and_imported(trained, default_model, tmp_path):
    trained.execute(f"EXPORT DATABASE '{tmp_path}'")
    with duckdb.connect() as restored:
        restored.execute(f"IMPORT DATABASE '{tmp_path}'")
        model = sqlnb.load(restored, "m")
        oracle.assert_same_rows(model.predict("holdout"), default_model.predict("holdout"))
        oracle.assert_same_rows(model.top_terms(), default_model.top_terms())
