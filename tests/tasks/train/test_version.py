"""A version changes when the answers can, and not otherwise."""

from datetime import UTC, datetime, timedelta

import pandas as pd
import pytest

import sqlnb
from sqlnb import scripts


def test_it_follows_the_answers_and_not_the_history(fit):
    first = fit().version
    model = fit("FROM train ORDER BY body", id="id", name="other")
    assert model.version == first
    grown = model.update("holdout").version
    assert model.forget("holdout").version == first
    changed = [model.calibrate("train").version, model.reweigh(prior="uniform").version]
    assert len({first, grown, *changed}) == 4


def test_the_same_weights_on_other_terms_labels_or_tokens_are_another_version(fit):
    def version(texts, labels="ab", **options):
        return fit(pd.DataFrame({"body": texts, "team": list(labels)}), **options).version

    pets = ["cat", "cut"]
    found = [version(pets), version(pets[::-1]), version(pets, "ac"), version(pets, ngrams=(1, 2))]
    assert len(set(found)) == 4


def test_a_script_gives_the_version_of_the_rows_that_it_finds(con, default_model):
    script = scripts.training("train", text="body", label="team", name="s", replace=True)
    versions = []
    for _ in range(2):
        versions += con.execute(f"{script} SELECT version FROM s.settings").fetchone()
        con.execute("DELETE FROM train WHERE id = 1")
    assert versions[0] == default_model.version != versions[1]


def test_an_export_carries_it_unless_it_is_edited(con, fit):
    fit().export("exported")
    con.execute("CREATE TABLE edited AS FROM exported")
    con.execute("UPDATE edited SET value = -value WHERE kind = 'lift' AND term = 'card'")
    same, edited = (sqlnb.restore(con, name, name=f"{name}_") for name in ("exported", "edited"))
    assert same.version == sqlnb.load(con, "m").version != edited.version


def test_a_stamp_names_the_model_that_scored_the_row(con, fit):
    con.execute("SET TimeZone = 'Asia/Tokyo'")
    rows = fit().predict("holdout", stamp=True, prefix="nb_")
    model = fit("holdout")
    ((version, time),) = set(rows.select("nb_model_version, nb_predicted_at").fetchall())
    assert version == model.version
    assert abs(time.replace(tzinfo=UTC) - datetime.now(UTC)) < timedelta(hours=1)
    with pytest.raises(sqlnb.SourceError, match="model_version"):
        model.predict("SELECT body, 1 AS model_version FROM holdout", stamp=True)
