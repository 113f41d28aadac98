"""Past a limit a call is refused, and below it no one document can stall an interface."""

import pytest

import sqlnb
from sqlnb.spec.limits import MAX_CLASSES, MAX_DOCUMENT_BYTES


@pytest.mark.slow
def test_a_document_past_the_limit_is_refused(fit):
    source = f"SELECT repeat('a', {MAX_DOCUMENT_BYTES + 1}) AS body, 'app' AS team"
    model = fit()
    for call in (fit, model.update, model.evaluate, lambda rows: model.predict(rows, into="t")):
        with pytest.raises(sqlnb.SqlnbError, match="limit of 64 MB"):
            call(source)


def test_classes_past_the_limit_are_refused(fit):
    rows = f"SELECT 'aa' AS body, range // 2 AS team FROM range({2 * MAX_CLASSES + 1})"
    with pytest.raises(sqlnb.SourceError, match="50,001 classes, and the limit is 50,000"):
        fit(rows)


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_huge_document_and_a_huge_word_pass_through_every_interface(con, fit, tmp_path, encoding):
    """In this little memory, any cost that is quadratic in a document would be an error."""
    huge, word = "my parcel, lost\n" * 650_000, "x" * 1_000_000
    path = tmp_path / "t.csv"
    path.write_text(f'body,team\ncard,a\n"{huge}",b\n{word},c\n', encoding)
    con.execute("SET memory_limit = '1GB'")
    model = fit(path)
    written = model.predict(path, into="t")
    assert written.project("predicted_label").fetchall() == [("a",), ("b",), ("c",)]
    assert con.sql("SELECT m.predict(body) FROM t").fetchall() == [("a",), ("b",), ("c",)]
