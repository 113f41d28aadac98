import duckdb
import numpy as np
import pytest
from scipy.stats import binomtest, multinomial

import sqlnb
from sqlnb.data import held
from sqlnb.sqlgen.renderer import Renderer


@pytest.fixture
def weak(fit):
    return fit("FROM train WHERE id % 7 = 0", name="weak", id="id")


def paired_test(con, fixed, broken, documents):
    query = Renderer().query("assess/compare/test", fixed=fixed, broken=broken, documents=documents)
    return con.execute(query).fetchone()


@pytest.mark.parametrize("in_memory", [1000, 0])
def test_a_comparison_follows_from_the_predictions(fit, weak, monkeypatch, in_memory):
    monkeypatch.setattr(held, "MOST_ROWS_IN_MEMORY", in_memory)
    strong = fit()
    rows = weak.predict("holdout").df().assign(new=strong.predict("holdout").df().predicted_label)
    was, now = rows.team == rows.predicted_label, rows.team == rows.new
    found, back = sqlnb.compare(weak, strong, "holdout"), sqlnb.compare(strong, weak, "holdout")
    strong.drop()

    assert (found.fixed, found.broken) == (sum(now & ~was), sum(was & ~now))
    assert found.gain == pytest.approx(now.mean() - was.mean())
    assert (found.verdict, back.verdict, found.flattered) == ("better", "worse", [])
    assert (back.gain_low, back.gain_high) == pytest.approx((-found.gain_high, -found.gain_low))
    changed = rows[rows.predicted_label != rows.new][["id", "team", "predicted_label", "new"]]
    listed = found.changed.project("id, actual, current_label, candidate_label").fetchall()
    assert sorted(listed) == sorted(changed.itertuples(index=False, name=None))
    assert back.changed.project("outcome").limit(1).fetchall() == [("broken",)]
    per_class = found.per_class.df().set_index("label")
    assert dict(per_class.candidate_recall) == pytest.approx(dict(now.groupby(rows.team).mean()))
    assert dict(per_class.candidate_precision) == pytest.approx(dict(now.groupby(rows.new).mean()))
    for shown in (str(back), back._repr_html_()):
        assert "is worse than" in shown
        assert "new errors" in shown


@pytest.mark.parametrize(
    ("fixed", "broken"),
    [(0, 0), (1, 0), (5, 0), (0, 6), (13, 4), (12, 4), (9, 9), (10_138, 9862), (10_140, 9860)],
)
def test_the_p_value_is_exact_and_the_interval_agrees_with_it(trained, fixed, broken):
    exact = binomtest(fixed, fixed + broken).pvalue if fixed else binomtest(0, broken or 1).pvalue
    for documents in (max(fixed + broken, 1), 3_000_000_000):
        gain, low, high, p_value = paired_test(trained, fixed, broken, documents)
        assert p_value == pytest.approx(exact, rel=1e-9)
        assert -1 <= low <= gain <= high <= 1
        assert (low <= 0 <= high) == (exact >= 0.05)


@pytest.mark.slow
def test_the_interval_covers_the_true_gain(trained):
    size = 20
    counts = np.array([(a, b, size - a - b) for a in range(size + 1) for b in range(size + 1 - a)])
    _, low, high, _ = np.array([paired_test(trained, a, b, size) for a, b, _ in counts]).T
    for fixed, broken in [(0.02, 0), (0.1, 0.1), (0.3, 0.02), (0.5, 0.4), (0.05, 0.9)]:
        chances = multinomial.pmf(counts, size, [fixed, broken, 1 - fixed - broken])
        assert chances[(low <= fixed - broken) & (fixed - broken <= high)].sum() >= 0.95


def test_models_may_differ_in_labels_their_type_and_text_columns(con, fit):
    con.execute("""CREATE TABLE shop AS FROM (VALUES
        ('aa', 'web', 1), ('bb', 'web', 2), ('cc', 'app', 3), ('aa', 'fax', 4), (NULL, 'fax', 4)
    ) AS rows(body, channel, team)""")
    current = fit("FROM shop WHERE team < 4", name="current")
    as_text = "SELECT body, channel, team::VARCHAR AS team FROM shop WHERE team > 1"
    found = sqlnb.compare(current, fit(as_text, text=["body", "channel"]), "shop")
    assert (found.added_labels, found.dropped_labels, found.skipped) == (["4"], [1], 1)
    changed = found.changed.project("actual, current_label, outcome").fetchall()
    assert changed == [(1, 1, "broken"), (4, 1, "fixed")]
    assert (found.verdict, found.p_value) == ("too few changes", 1)


def test_hierarchies_are_compared_by_their_whole_paths(con, fit):
    con.execute(
        "CREATE TABLE tree AS FROM (VALUES ('aa', 1, 'x'), ('bb', 2, 'x')) AS t(body, a, b)"
    )
    swapped = fit("SELECT body, 3 - a AS c, b FROM tree", label=["c", "b"], name="swapped")
    found = sqlnb.compare(fit("tree", label=["a", "b"]), swapped, "tree")
    assert (found.broken, found.dropped_labels) == (2, [])


def test_a_model_that_has_learned_the_rows_is_named(fit):
    found = sqlnb.compare(fit(), fit("tickets", name="leaky"), "holdout")
    assert found.flattered == ["leaky"]
    assert '"leaky" was trained on these rows' in str(found)


def test_what_cannot_be_compared_is_refused(con, fit, weak):
    assert sqlnb.compare(weak, sqlnb.load(con.cursor(), "weak"), "holdout").changes == 0
    with duckdb.connect() as elsewhere, pytest.raises(sqlnb.OptionError, match="copy_to"):
        sqlnb.compare(weak, weak.copy_to(elsewhere), "holdout")
    with pytest.raises(sqlnb.SourceError, match="no row with both"):
        sqlnb.compare(weak, weak, "FROM holdout LIMIT 0")
    with pytest.raises(sqlnb.ModelError, match="no label in common"):
        sqlnb.compare(weak, fit("SELECT body, id % 2 AS team FROM train"), "holdout")
    with pytest.raises(sqlnb.ModelError, match="1 and 2 levels"):
        sqlnb.compare(weak, fit("SELECT *, 1 AS top FROM train", label=["top", "team"]), "holdout")
