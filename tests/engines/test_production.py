"""Thresholds, versions, reasons and drift are the same in every engine."""

import pytest
from harness import assert_same, in_warehouses

import sqlnb
from sqlnb import scripts

pytestmark = pytest.mark.slow


@in_warehouses
def test_thresholds_and_versions(engine, reference):
    rows = "SELECT body, CASE WHEN team IN ('app', 'login') THEN 'tech' ELSE 'rest' END AS team FROM train"
    model, expected = engine.fit(rows), reference.fit(rows)
    versions = [model.version]
    chosen = [one.choose_thresholds(rows, precision=0.85) for one in (model, expected)]
    assert_same(*chosen, "label")
    wanted = expected.predict("holdout", otherwise="triage")
    found = model.predict("holdout", otherwise="triage", stamp=True).df()
    assert_same(found[wanted.columns], wanted, "id")
    assert set(found.model_version) == {model.version} != set(versions)
    for deciding in ({"otherwise": "triage"}, {"min_probability": 0.3}):
        script = scripts.prediction(
            "holdout", text="body", name="m", dialect=engine.name, **deciding
        )
        labels = expected.predict("holdout", **deciding).select("id, predicted_label")
        assert_same(engine.frame(script)[labels.columns], labels, "id")
    held = wanted.filter("predicted_label = 'triage' AND known_terms > 9").df().body[0]
    assert model.classify(held).label is None
    model.export("thresholded", replace=True)
    restored = sqlnb.restore(reference.con, engine.frame("SELECT * FROM thresholded"), name="r")
    assert restored.version == model.copy_to(reference.con, "c").version == model.version
    assert_same(restored.predict("holdout", otherwise="triage"), wanted, "id")


@in_warehouses
def test_reasons_drift_and_segments(engine, reference):
    model, expected = (one.fit().calibrate("train") for one in (engine, reference))
    found, wanted = (
        one.explain_table("holdout", n=2).df().set_index("id") for one in (model, expected)
    )
    assert_same(*(rows.drop(columns="reasons").reset_index() for rows in (found, wanted)), "id")
    for reason, other in zip(found.reasons[5], wanted.reasons[5], strict=True):
        assert dict(reason) == pytest.approx(other)
    by = "CASE WHEN id % 2 = 0 THEN 'even' END"
    assert_same(model.drift("holdout", by=by), expected.drift("holdout", by=by), "segment")
    assert_same(*(one.evaluate("holdout", by=by).segments for one in (model, expected)), "segment")
