"""An evaluation says when it is of rows that the model has learned."""

import pytest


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
