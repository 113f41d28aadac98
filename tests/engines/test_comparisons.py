import pytest
from harness import assert_same, in_warehouses

import sqlnb


@pytest.mark.slow
@in_warehouses
def test_a_comparison_is_the_same_as_in_duckdb(engine, reference):
    def compared(each):
        weak = each.fit("SELECT * FROM train WHERE id % 7 = 0 AND team <> 'app'", name="weak")
        found = sqlnb.compare(weak, each.model, "holdout", id="id")
        weak.drop()
        return found

    actual, expected = compared(engine), compared(reference)
    for figure in ("gain", "gain_low", "gain_high", "p_value", "changes", "skipped"):
        assert getattr(actual, figure) == pytest.approx(getattr(expected, figure), rel=1e-9)
    assert (actual.added_labels, actual.verdict) == (["app"], "better")
    assert_same(actual.per_class, expected.per_class, "label")
    changed = (found.changed.project("* EXCLUDE (row_number)") for found in (actual, expected))
    assert_same(*changed, "id")
