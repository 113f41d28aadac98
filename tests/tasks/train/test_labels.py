"""Training says when a label may be several."""

import pandas as pd
import pytest

import sqlnb


@pytest.mark.parametrize(
    ("labels", "given", "advised"),
    [
        (["bug", "ui", "bug, ui"], None, ","),
        (["bug", "ui", "ui|bug"], None, "|"),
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
