"""Whatever a user calls a thing, and whatever a document says, it stays text."""

import duckdb
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import sqlnb

PIECES = [
    *"'\";.\\%*?$ \n\t{}[]",
    "--",
    "/*",
    "$x",
    "$1",
    "select",
    "NULL",
    "text",
    "模型",
    "İß",
    "😀",
]
awkward = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
with_nul = st.lists(st.sampled_from([*PIECES, "\0"]), max_size=4).map("".join)


def in_sql(name):
    return '"{}"'.format(name.replace('"', '""'))


@pytest.mark.slow
@settings(max_examples=4)
@given(
    table=awkward,
    columns=st.lists(awkward, min_size=3, max_size=3, unique_by=str.lower),
    name=awkward.filter(lambda name: "." not in name and name.strip()),
    ending=with_nul,
)
@example(table="select", columns=["label", "doc", "term"], name="a\"b'; --", ending="\0$x")
def test_any_name_label_and_document_works_everywhere(table, columns, name, ending):
    (text, label, id), source = columns, in_sql(table)
    rows = [(f"{ending} aa{n % 2} {ending}", f"{n % 2}{ending}", f"{ending}{n}") for n in range(4)]
    document, expected, _ = rows[1]
    with duckdb.connect() as con:
        con.execute(f"CREATE TABLE {source} ({', '.join(f'{in_sql(c)} TEXT' for c in columns)})")
        con.executemany(f"INSERT INTO {source} VALUES (?, ?, ?)", rows)
        model = sqlnb.fit(con, source, text=text, label=label, id=id, name=name)
        model.forget([rows[0][2]]).update(source)
        written = model.predict(source, into=in_sql(f"{table}!"), min_probability={expected: 0})
        assert written.columns[:3] == columns
        assert [row[:4] for row in written.fetchall()] == [(*row, row[1]) for row in rows]
        assert model.evaluate(source).accuracy == 1
        assert model.classify(document).label == model.explain(document).label == expected
        macro = f"SELECT {in_sql(name)}.predict(?)"
        assert con.execute(macro, [document]).fetchall() == [(expected,)]
        model.drop()


@pytest.mark.parametrize("argument", ["source", "text", "name"])
@pytest.mark.parametrize("name", ["a\0b", "a\ud800"], ids=ascii)
def test_a_name_that_sql_cannot_hold_is_refused(fit, argument, name):
    with pytest.raises(sqlnb.SqlnbError, match=r"NUL|Unicode|surrogate|There is no"):
        fit(**{argument: name})
