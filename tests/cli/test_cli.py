import ast
import csv
import io
import json
import math
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import duckdb
import pandas as pd
import pytest
from python_calamine import CalamineWorkbook
from typer.main import get_command
from typer.testing import CliRunner

import sqlnb
from sqlnb.cli import app
from sqlnb.spec.options import Options

TRAIN = "train tickets.csv --text body --label team"
COMMANDS = get_command(app).commands
DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(sqlnb.SAMPLE_TICKETS, tmp_path)


@pytest.fixture(scope="module")
def trained_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("trained") / "sqlnb.duckdb"
    with sqlnb.connect(path) as con:
        sqlnb.fit(con, sqlnb.SAMPLE_TICKETS, text="body", label="team")
    return path


@pytest.fixture
def model(trained_file, folder):
    shutil.copy(trained_file, ".")


def run(command, status=0, stdin=None):
    result = CliRunner().invoke(app, shlex.split(command), stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def as_json(command):
    return json.loads(run(f"{command} --json").stdout)


def test_demo_writes_nothing():
    assert "payments" in run("demo").stdout
    assert [path.name for path in Path().iterdir()] == ["tickets.csv"]


def test_from_training_to_dropping():
    trained = run(f"{TRAIN} --id id")
    assert (trained.stdout, "420 documents, 8 classes" in trained.stderr) == ("", True)
    assert as_json("classify 'charged twice'")["label"] == "payments"
    assert run("classify 'charged twice'").stdout.splitlines()[2].startswith("payments")
    assert as_json("explain 'charged twice'")["terms"][0]["term"] == "charged"
    assert sum(row["support"] for row in as_json("evaluate tickets.csv")["per_class"]) == 420
    assert as_json("forget 'SELECT 17 AS id'")["documents"] == 419
    assert as_json("update tickets.csv")["documents"] == 420
    run("reweigh --prior uniform")
    run("copy --to other.duckdb")
    assert as_json("classify '' --db other.duckdb")["probability"] == pytest.approx(1 / 8)
    run("copy --to sqlnb.duckdb --new-name twin")
    run("drop")
    assert [model["name"] for model in as_json("models")] == ["twin"]


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    ("flags", "options"),
    [
        (
            "--variant complement --norm --alpha 0.5 --ngrams 1 2 --char-ngrams 3 3 --stem porter "
            "--weighting tfidf --sublinear-tf --min-df 2 --max-df 0.5 --max-terms 900",
            Options(
                variant="complement",
                norm=True,
                alpha=0.5,
                ngrams=(1, 2),
                char_ngrams=(3, 3),
                stem="porter",
                weighting="tfidf",
                sublinear_tf=True,
                min_df=2,
                max_df=0.5,
                max_terms=900,
            ),
        ),
        (
            "--tokenizer whitespace --unknown smooth --stop-words 'a, the' "
            "--prior billing=0.5 --prior shipping=0.25 --prior technical=0.25",
            Options(
                tokenizer="whitespace",
                unknown="smooth",
                stop_words=["a", "the"],
                prior={"billing": 0.5, "shipping": 0.25, "technical": 0.25},
            ),
        ),
        ("--pattern [a-z]+ --stop-words english", Options(pattern="[a-z]+", stop_words="english")),
    ],
)
def test_flags_reach_the_model(flags, options):
    run(f"train tickets.csv --text body --label department {flags}")
    with duckdb.connect("sqlnb.duckdb") as con:
        assert sqlnb.load(con).settings.options == options


def test_predict_to_stdout_a_file_and_a_table(model):
    predict = "predict tickets.csv --min-probability 0.99 --otherwise unsure --prefix nb_"
    printed = pd.read_csv(io.StringIO(run(predict).stdout))
    assert list(printed.id) == list(range(1, 421))
    assert {"unsure", "app"} < set(printed.nb_predicted_label)
    run(f"{predict} --output out.parquet")
    for added in (420, 0):
        assert f"Added {added} rows" in run(f"{predict} --into routed --append --id id").stderr
    with duckdb.connect("sqlnb.duckdb") as con:
        for table in ("'out.parquet'", "routed"):
            assert list(con.sql(f"FROM {table}").df().nb_predicted_label) == list(
                printed.nb_predicted_label
            )


def test_a_file_is_overwritten_only_if_told_and_only_when_whole(model):
    Path("out.csv").write_text("mine")
    Path("out.csv").chmod(0o600)
    assert "Pass --replace" in run("predict tickets.csv --output out.csv", 1).stderr
    run("""predict "SELECT error('bad')::VARCHAR AS body" --output out.csv --replace""", 1)
    assert Path("out.csv").read_text() == "mine"
    run("predict tickets.csv --output out.csv --replace")
    assert (len(pd.read_csv("out.csv")), Path("out.csv").stat().st_mode & 0o777) == (420, 0o600)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("classify hello", 'no database "sqlnb.duckdb"'),
        ("predict tickets.csv --into t", "no database"),
        ("train tickets.csv --text bdy --label team", 'Did you mean "body"'),
        (f"{TRAIN} --norm", '--norm needs --variant "complement"'),
        (f"{TRAIN} --min-df many", "--min-df needs a number"),
        (f"{TRAIN} --db model.duckdb", '--name "model_model"'),
        (f"{TRAIN} --db tickets.csv", "--db is a DuckDB file"),
        ("classify hello --db :memory:", 'no database ":memory:"'),
        (f"{TRAIN} --memory-limit lots", "(?i)memory"),
        (f"{TRAIN} --encoding klingon", "--encoding must name a text encoding"),
        ("sql train t --text a --label b --label-separator ,", "sql train .* several labels"),
        ("sql train my-table --text a --label b", '"my-table"'),
        ("sql train 'SELECT FROM WHERE (' --text a --label b", "Error: .*query"),
        ("train tickets.csv --text 4 --label 3", "pass --no-header"),
        ("train tickets.csv --text body --label id", '"id" looks like an id'),
        ("train tickets.csv --text team --label body", "Are --text and --label swapped"),
        ("""train tickets.csv --text 'a" id=1' --label team""", r'column "a\\" id=1"'),
        ("""train "SELECT error('a text=1') AS b, 1 AS c" --text b --label c""", "a text=1"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_no_file(command, message):
    result = run(command, 1)
    assert re.search(message, result.stderr), result.stderr
    assert result.stdout == ""
    assert [path.name for path in Path().iterdir()] == ["tickets.csv"]


def test_no_error_spells_out_an_argument_that_has_a_flag():
    """That is left to `errors.arg`, so that the command line shows the flag."""
    flags = {name for command in COMMANDS.values() for p in command.params for name in p.opts}
    spelled = {
        (path.name, name)
        for path in Path(sqlnb.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Raise)
        for text in ast.walk(node)
        if isinstance(text, ast.Constant)
        for name in re.findall(r"(\w+)=", str(text.value))
        if f"--{name}".replace("_", "-") in flags
    }
    assert spelled == set()


def test_training_in_memory_counts_its_rows_and_writes_nothing():
    lines = "Export\n1.1^aa\n1.10^bb\n^cc\n"
    flags = "--no-header --skip 1 --separator ^ --text 2 --label 1 --db :memory:"
    assert "Read 3 rows: 2 used, 1 skipped." in run(f"train - {flags}", stdin=lines).stderr
    assert [path.name for path in Path().iterdir()] == ["tickets.csv"]


def test_classify_says_when_it_knows_nothing(model):
    assert "knows no term" in run("classify 'qqq zzz'").stderr
    assert run("classify 'qqq card'").stderr == ""


def test_predict_reads_standard_input_of_any_type(model):
    frame = pd.DataFrame({"id": ["007"], "body": ["parcel"]})
    for content in (frame.to_csv(index=False), frame.to_json(orient="records"), frame.to_parquet()):
        assert "\n007,parcel,delivery," in run("predict -", stdin=content).stdout


def test_text_stays_text_in_a_spreadsheet(model):
    texts = ["=1+1", "{=1+1}", "007", "http://example.com", "a\x01b"]
    pd.DataFrame({"=body": texts, "id": 2**60}).to_parquet("in.parquet")
    run("predict in.parquet --text =body --top-k 2 --output out.xlsx")
    sheet = CalamineWorkbook.from_path("out.xlsx").get_sheet_by_index(0, load_merged_cells=False)
    header, *rows = sheet.to_python()
    assert (header[0], [row[:2] for row in rows]) == ("=body", [[t, str(2**60)] for t in texts])
    assert 0 < rows[0][header.index("probability")] < 1
    with zipfile.ZipFile("out.xlsx") as book:
        assert b"<f" not in book.read("xl/worksheets/sheet1.xml")
    too_long = """predict "SELECT repeat('a', 40000) AS body" --output long.xlsx"""
    assert "does not fit in xlsx" in run(too_long, 1).stderr
    assert not Path("long.xlsx").exists()


@pytest.mark.parametrize(("name", "separator"), [("out.csv", ","), ("out.tsv", "\t")])
def test_a_written_file_holds_no_formula_unless_told(model, name, separator):
    formulas = ["=1+1", "+a", "-1+1", "@x", "\t=1", '=A("b,c")\n']
    harmless = ["-5", "+1.5e-3", "-1.234,56", "a=b", "'=1", "a\n=1"]
    pd.DataFrame({"=body": formulas + harmless, "-1": -math.inf}).to_parquet("in.parquet")
    predict = "predict in.parquet --text =body"

    def cells(file, separator=separator):
        return list(csv.reader(file, delimiter=separator))

    printed = cells(io.StringIO(run(predict).stdout), ",")
    assert [row[0] for row in printed] == ["=body", *formulas, *harmless]
    assert "apostrophe" not in run(f"{predict} --output {name} --raw").stderr
    assert cells(io.StringIO(Path(name).read_text())) == printed
    assert "apostrophe: 7. Pass --raw" in run(f"{predict} --output {name} --replace").stderr
    for row in printed[:7]:
        row[0] = f"'{row[0]}"
    assert cells(io.StringIO(Path(name).read_text())) == printed


def test_no_output_overwrites_the_database(model):
    before = Path("sqlnb.duckdb").read_bytes()
    Path("link.csv").symlink_to("sqlnb.duckdb")
    Path("log.csv").symlink_to("sqlnb.duckdb.wal")
    Path("hard.csv").hardlink_to("sqlnb.duckdb")
    for command in (
        *(f"predict --output {name}" for name in ("link.csv", "log.csv", "hard.csv")),
        *(f"report --output {name}" for name in ("sqlnb.duckdb", "sqlnb.duckdb.wal", "link.csv")),
    ):
        assert "part of the open database" in run(f"{command} tickets.csv --replace", 1).stderr
    with sqlnb.connect("sqlnb.duckdb") as con:
        con.execute("ATTACH 'other.html' AS other")
        with pytest.raises(sqlnb.OptionError, match="part of the open database"):
            sqlnb.load(con).report("tickets.csv", "other.html", replace=True)
    assert Path("sqlnb.duckdb").read_bytes() == before


def test_no_report_overwrites_its_source(model):
    shutil.copy("tickets.csv", "tickets.html")
    Path("link.html").symlink_to("tickets.csv")
    for arguments in (
        "tickets.csv --output tickets.csv",
        "\"FROM 'tickets.csv'\" --output link.html",
        "tickets.h* --format csv --output tickets.html",
    ):
        assert "may hold your data" in run(f"report {arguments} --replace", 1).stderr
    assert {path.read_bytes() for path in Path().glob("tickets.*")} == {
        sqlnb.SAMPLE_TICKETS.read_bytes()
    }


def test_control_characters_reach_a_pipe_but_not_a_terminal(model):
    Path("odd.csv").write_text("body\n\x1b[2Jcard\n")
    assert b"\x1b[2Jcard" in run("predict odd.csv").stdout_bytes
    screen, terminal = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "sqlnb", "predict", "odd.csv"]
    subprocess.run(command, stdout=terminal, check=True)
    shown = os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
    assert b"\n\\x1b[2Jcard," in shown


def test_labels_are_not_markup_or_terminal_codes():
    Path("odd.csv").write_text("body,team\naa,[red]x[/red]\nbb,\x1b[2Jy\n")
    run("train odd.csv --text body --label team")
    printed = run("evaluate odd.csv").stdout
    assert ("[red]x[/red]" in printed, "\\x1b[2Jy" in printed) == (True, True)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_an_example_and_docs_for_its_flags(command):
    assert f"  sqlnb {command}" in run(f"{command} --help").stdout.partition("Example")[2]
    docs = "".join((DOCS / page).read_text() for page in ("cli.md", "options.md", "files.md"))
    flags = [flag for p in COMMANDS[command].params for flag in p.opts if flag[0] == "-"]
    assert [name for name in (f"sqlnb {command}", *flags) if name not in docs] == []


@pytest.mark.slow
def test_tuning_and_what_follows_from_it():
    best = run(
        f"{TRAIN} --tune --metric macro_f1 --variant multinomial,complement "
        "--char-ngrams 0 0 --no-markers --ngrams 1 1"
    ).stdout.splitlines()[2]
    figures = as_json("evaluate tickets.csv --cross-validate")
    assert f"{figures['macro_f1']:.4f}" in best
    assert run("predict tickets.csv --min-probability 0.5").stderr == ""
    assert [
        row["team"] != row["suggested_label"] for row in as_json("suspects tickets.csv --limit 2")
    ] == [True] * 2
    assert "no longer calibrated" in run("reweigh --alpha 2").stderr
    assert "not calibrated" in run("predict tickets.csv --min-probability 0.5").stderr
    run("calibrate tickets.csv")
    assert run("predict tickets.csv --min-probability 0.5").stderr == ""
