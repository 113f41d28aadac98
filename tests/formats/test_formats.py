"""A model that any released format stored still works, with the macros and derived tables of its
day. tests/formats/make.py makes the fixtures."""

import json
import lzma
from pathlib import Path

import duckdb
import pytest

import sqlnb
from sqlnb.spec.settings import FORMAT_VERSION

FIXTURES = Path(__file__).parent


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_model_predicts_as_it_did_and_can_be_changed(tmp_path, version):
    path = tmp_path / "stored.duckdb"
    path.write_bytes(lzma.decompress((FIXTURES / f"{version}.duckdb.xz").read_bytes()))
    expected = json.loads((FIXTURES / f"{version}.json").read_text())

    def check(model, name):
        found = model.predict("inbox").project("predicted_label, probability, body").fetchall()
        assert [row[:2] for row in found] == [(to, pytest.approx(p)) for to, p in expected[name]]
        assert model.classify(found[0][2]).label == found[0][0]

    with duckdb.connect(path, read_only=True) as con:
        for name in expected:
            check(sqlnb.load(con, name), name)
    with duckdb.connect(path) as con:
        for name in expected:
            # An update of no rows derives everything anew from the stored counts.
            model = sqlnb.load(con, name).update("FROM train LIMIT 0")
            check(model, name)
            model.drop()
        # Nothing that only the old code made is left behind.
        assert not {
            row[0] for row in con.sql("SELECT schema_name FROM duckdb_schemas()").fetchall()
        } & {*expected}
