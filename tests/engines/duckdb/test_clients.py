"""A model in other people's programs: Jupyter with JupySQL, and DuckDB's command-line client."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture
def jupyter():
    pytest.importorskip("sql.magic")
    return pytest.importorskip("nbclient"), pytest.importorskip("nbformat")


def test_the_example_notebook_routes_its_inbox(jupyter, tmp_path, monkeypatch):
    nbclient, nbformat = jupyter
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PLOOMBER_VERSION_CHECK_DISABLED", "true")
    notebook = nbformat.read(ROOT / "examples" / "route_an_inbox.ipynb", as_version=4)
    check = """
        expected = model.predict("inbox", min_probability=0.7, otherwise="triage").df()
        assert con.table("routed").df().queue.tolist() == expected.predicted_label.tolist()
    """
    notebook.cells.append(nbformat.v4.new_code_cell(check))
    nbclient.execute(notebook)

    for cell in notebook.cells:
        if cell.source.startswith("%%sql"):
            assert "<td>" in cell.outputs[-1].data["text/html"], cell.source
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])
    ]
    displays = [data for data in shown if 'class="sqlnb' in data.get("text/html", "")]
    twins = ("8 classes", "in log score", "Commonest mistakes")
    assert all(part in data["text/plain"] for part, data in zip(twins, displays, strict=True))
    assert (tmp_path / "router.html").exists()


def test_the_sql_page_works_in_duckdbs_client(tmp_path, monkeypatch):
    pytest.importorskip("duckdb_cli")
    monkeypatch.chdir(tmp_path)
    page, names = (ROOT / "docs" / "sql.md").read_text("utf-8"), {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    expected = names["model"].predict("inbox").df().predicted_label.tolist()
    names["con"].close()

    def run(script):
        client = [sys.executable, "-m", "duckdb_cli", "-readonly", "-bail", "-jsonlines"]
        printed = subprocess.check_output([*client, "support.duckdb"], input=script, text=True)
        return [json.loads(line) for line in printed.splitlines()]

    rows = run("\n".join(re.findall(r"```sql\n(.*?)```", page, re.DOTALL)))
    assert [row["predicted_label"] for row in rows[: len(expected)]] == expected
    scalar = run("SELECT router.predict(body) AS label FROM inbox ORDER BY id;")
    assert [row["label"] for row in scalar] == expected


def test_the_readmes_first_lines_work_in_duckdbs_client():
    pytest.importorskip("duckdb_cli")
    page = (ROOT / "README.md").read_text("utf-8")
    script = "\n".join(re.search(r"`(\.read .*?)`.*?```SQL\n(.*?)```", page, re.DOTALL).groups())
    client = [sys.executable, "-m", "duckdb_cli", "-bail", "-jsonlines"]
    printed = subprocess.check_output(client, input=script, text=True, cwd=ROOT)
    rows = [json.loads(line) for line in printed.splitlines()]
    assert sum(row["predicted_label"] == row["team"] for row in rows) > 0.95 * len(rows) > 0
