"""A text with no known term has only the prior to go by."""

import pandas as pd
import pytest

import sqlnb
from sqlnb.spec import limits


@pytest.fixture(scope="module")
def lopsided():
    with sqlnb.connect(":memory:") as con:
        rows = pd.DataFrame({"body": ["fine"] * 19 + ["spam"], "team": ["ham"] * 19 + ["spam"]})
        con.execute("CREATE TABLE inbox AS SELECT unnest(['qqq zzz', '', 'fine']) AS body")
        yield con, sqlnb.fit(con, rows, text="body", label="team", name="m")


@pytest.mark.parametrize("threshold", [0.9, 0, {"ham": 0.5}, {"spam": 0.5}], ids=str)
def test_it_passes_no_threshold(lopsided, threshold):
    _, model = lopsided
    found = model.predict("inbox", min_probability=threshold, otherwise="unsure").df()
    assert list(found.predicted_label) == ["unsure", "unsure", "ham"]
    assert found.probability[0] == pytest.approx(0.95)


def test_it_keeps_its_label_without_one_and_streams_alike(lopsided):
    con, model = lopsided
    assert list(model.predict("inbox").df().predicted_label) == ["ham"] * 3
    streamed = con.sql("FROM m.predict_stream('inbox', body, min_probability := 0.9)")
    assert [row[1] for row in streamed.fetchall()] == [None, None, "ham"]


def test_classify_and_explain_say_that_nothing_was_known(lopsided):
    _, model = lopsided
    assert [model.classify(text).known_terms for text in ("qqq", "qqq", "fine fine")] == [0, 0, 2]
    explanation = model.explain("qqq")
    assert all("knows no term" in shown for shown in (str(explanation), explanation._repr_html_()))
    assert "knows no term" not in str(model.explain("fine"))


def test_a_text_past_the_limit_is_refused_by_every_call(fit, con, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DOCUMENT_BYTES", 1000)
    model, long = fit(), "repeat('ab ', 400)"
    for call in (model.classify, model.explain):
        with pytest.raises(sqlnb.OptionError, match="limit"):
            call("ab " * 400)
    queries = [
        *(f"SELECT m.{name}({long})" for name in ("predict", "tokenize")),
        f"SELECT m.probability({long}, 'app')",
        *(f"FROM m.{name}({long})" for name in ("scores", "explain")),
        *(f"FROM m.{name}('train', {long})" for name in ("predict_table", "predict_stream")),
        f"FROM m.evaluate('train', {long}, team)",
        f"FROM m.doc_terms('train', id, {long})",
    ]
    for query in queries:
        with pytest.raises(Exception, match="longer than the limit"):
            con.sql(query).fetchall()
