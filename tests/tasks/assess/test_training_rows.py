"""An evaluation says when it is of rows that the model has learned."""

import pytest

import sqlnb


@pytest.mark.parametrize(
    ("source", "is_flagged"),
    [
        ("train", True),
        ("FROM train LIMIT 20", True),
        ("tickets", True),
        ("holdout", False),
        ("SELECT 'my card' AS body, 'payments' AS team", False),
    ],
)
def test_training_rows_are_noticed(default_model, source, is_flagged):
    evaluation = default_model.evaluate(source)
    assert evaluation.on_training_rows is is_flagged
    for shown in (str(evaluation), evaluation._repr_html_()):
        assert ("training rows" in shown) is is_flagged


def test_many_rows_with_no_word_of_their_own_are_told_apart(con):
    rows = (
        "SELECT 'shop' || left(md5(i::VARCHAR), 2) AS body, i % 2 AS team "
        "FROM range({}, {}) AS numbers(i)"
    )
    model = sqlnb.fit(con, rows.format(0, 4000), text="body", label="team", name="bank")
    flags = [
        model.evaluate(rows.format(*ends)).on_training_rows
        for ends in [(0, 4000), (0, 5000), (4000, 8000)]
    ]
    assert flags == [True, True, False]
