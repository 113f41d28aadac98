"""A model with several labels per text gives the same answers in a warehouse."""

import duckdb
import pytest
from harness import assert_same, on

import sqlnb

TEXT = "my card was declined for this order"


@pytest.fixture(scope="module")
def original(trained):
    with duckdb.connect() as con:
        for table in ("train", "holdout"):
            con.from_df(trained.table(table).df()).create(table)
        tags = "[team] || if(body ILIKE '%card%', ['card'], [])"
        con.execute(f"CREATE TABLE tagged AS SELECT body, {tags} AS tags FROM train")
        yield sqlnb.fit(con, "tagged", text="body", label="tags", alpha=0.1).calibrate("tagged")


def cells(predictions):
    rows = predictions.df().explode(["predicted_labels", "probabilities"])
    rows["place"] = rows.groupby("id").cumcount()
    rows["probabilities"] = rows.probabilities.fillna(-1).astype(float)
    return rows.fillna({"predicted_labels": ""})


@pytest.mark.slow
@on("postgres", "spark", "plain_spark")
def test_a_copy_scores_alike(engine, original, trained):
    inbox = trained.sql(
        "SELECT id, body FROM holdout UNION ALL VALUES (-1, NULL), (-2, 'qqq')"
    ).df()
    # As pandas names the fields of nested JSON.
    inbox["mail.body"] = inbox.body
    copy = original.copy_to(engine.con, "tagger", replace=True)
    for options in ({}, {"min_probability": 0.05, "text": "mail.body"}):
        expected = cells(original.predict(inbox, **options))
        assert_same(cells(copy.predict(inbox, **options)), expected, "id", "place")
    found, expected = copy.classify(TEXT), original.classify(TEXT)
    assert len(expected.labels) > 1
    assert found.labels == expected.labels
    assert found.probabilities == pytest.approx(expected.probabilities)
    assert_same(
        copy.explain(TEXT, label="card").df(), original.explain(TEXT, label="card").df(), "term"
    )
    (row,) = engine.sql(f"SELECT tagger.predict('{TEXT}'), tagger.probability('{TEXT}', 'card')")
    assert row == (expected.labels, pytest.approx(expected.probabilities["card"]))
    with pytest.raises(sqlnb.OptionError, match="several labels per text works only in DuckDB"):
        copy.evaluate("holdout", label="team")
    copy.drop()
