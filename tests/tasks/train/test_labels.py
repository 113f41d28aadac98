"""Training says when a label may be several."""

import pandas as pd
import pytest
from typer.testing import CliRunner

import sqlnb
from sqlnb.cli import app


@pytest.mark.parametrize(
    ("labels", "given", "advised"),
    [
        (["bug", "ui", "bug, ui"], None, ","),
        (["|bug|", "|ui|", "|ui|bug|"], None, "|"),
        (["bug", "ui", "bug\nui"], None, r"\n"),
        (["bug", "ui", "bug; ui"], ",", ";"),
        (["[1]", "[]", "[2, 3]"], None, ","),
        (["Food, Drink", "Food", "Toys"], None, None),
    ],
)
def test_a_label_that_joins_others_gets_a_note(con, caplog, labels, given, advised):
    rows = pd.DataFrame({"body": ["aa", "bb", "cc"], "tags": labels})
    sqlnb.fit(con, rows, text="body", label="tags", label_separator=given)
    advice = [note.rpartition("pass ")[2] for note in caplog.messages if "like a list" in note]
    assert advice == ([f'label_separator="{advised}".'] if advised else [])


def test_columns_of_flags_get_a_note_and_a_list_made_of_them_trains(con, caplog):
    con.execute(
        "CREATE TABLE t AS FROM (VALUES ('aa', 1, 1), ('bb', 0, 1), ('cc', 0, 0)) v(body, x, y)"
    )
    sqlnb.fit(con, "t", text="body", label=["x", "y"], name="tree")
    assert "look like flags" in caplog.text
    lists = "SELECT body, [if(x = 1, 'x', NULL), if(y = 1, 'y', NULL)] AS tags FROM t"
    model = sqlnb.fit(con, lists, text="body", label="tags")
    assert model.classes.select("label, documents").fetchall() == [("x", 1), ("y", 2)]


def test_the_command_takes_a_line_break_as_the_separator(tmp_path):
    (path := tmp_path / "tags.csv").write_text('body,tags\naa,bug\nbb,ui\ncc,"bug\nui"\n')
    flags = ["--text", "body", "--label", "tags", "--label-separator", r"\n", "--db", ":memory:"]
    assert "2 classes" in CliRunner().invoke(app, ["train", str(path), *flags]).output
