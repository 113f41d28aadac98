"""What other programs export: each is read whole, or refused with the option that reads it."""

import gc
import json
import traceback
from types import SimpleNamespace

import duckdb
import pytest

import sqlnb
from sqlnb.data.sources import open_source
from sqlnb.engines.duckdb.adapter import DuckDB

ROWS = [("food", "bread; milk"), ("travel", "bus, tram")]
RECORDS = [{"label": label, "text": text} for label, text in ROWS]
CSV = 'label,text\nfood,bread; milk\ntravel,"bus, tram"\n'


@pytest.fixture(scope="module")
def database():
    with duckdb.connect() as con:
        yield DuckDB(con)


@pytest.fixture
def read(database, tmp_path):
    """Saves files, and reads the labels and texts of the first, or of another path."""

    def rows(files, path=None, label="label", text="text", **options):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            if name.endswith(".parquet"):
                database.connection.sql(content).to_parquet(str(tmp_path / name))
            else:
                (tmp_path / name).write_text(content)
        file = sqlnb.File(tmp_path / (path or next(iter(files))), **options)
        source = open_source(database, file, label, text)
        names = '", "'.join(source.columns(label, "label") + source.columns(text, "text"))
        return source.database.result(f'SELECT "{names}" FROM {source.sql}').fetchall()

    return rows


SAME_ROWS = {
    "folders": {"d/food/1.txt": "bread; milk", "d/travel/7": "bus, tram", "d/.DS_Store": "?"},
    "partitions": {f"d/label={a}/0.parquet": f"SELECT '{b}' AS text" for a, b in ROWS}
    | {"d/_SUCCESS": ""},
    "csv partitions": {f"d/label={a}/0.csv": f'text\n"{b}"\n' for a, b in ROWS},
    "json partitions": {f"d/label={a}/0.json": json.dumps({"text": b}) for a, b in ROWS},
    "csv in a partition": {"d/label=x/0.csv": CSV},
    "json in a partition": {"d/label=x/0.json": json.dumps(RECORDS)},
    "parquet in a partition": {
        "d/LABEL=x/0.parquet": f"FROM (VALUES {str(ROWS)[1:-1]}) t(label, text)"
    },
    "fasttext": {"d": "__label__food bread; milk\n\n__label__travel bus, tram\n"},
    "an api's page": {"d": json.dumps({"rows": RECORDS, "users": [{"id": 1}], "next": None})},
    "many keys": {"d": json.dumps([r | dict.fromkeys(map(str, range(199)), "") for r in RECORDS])},
    "footer": {"d": f'{CSV}*** END ***\n\n"For your use, only."\n'},
}


@pytest.mark.parametrize("kind", SAME_ROWS)
def test_an_export_gives_its_rows(read, caplog, kind):
    assert read(SAME_ROWS[kind], "d") == ROWS
    assert ("from line 4, are left out" in caplog.text) == (kind == "footer")


def test_the_value_of_a_partition_stays_as_written(read):
    assert read({"label=007/0.parquet": "SELECT 'bus' AS text"}) == [("007", "bus")]


def test_keys_within_keys_are_columns(read):
    records = [{"fields": {"summary": "2024-01-05", "type": {"name": "Bug"}}}]
    found = read({"t.json": json.dumps(records)}, label="fields.type.name", text="fields.summary")
    assert found == [("Bug", "2024-01-05")]


def test_columns_of_one_name_are_one_text(read):
    files = {"a.csv": "label,text,text\nx,one,two\ny,,\n", "b.csv": "text,label\nthree,z\n"}
    assert read(files, "*.csv") == [("x", "one\ntwo"), ("y", None), ("z", "three")]


@pytest.mark.parametrize("title", ["", "Title\n"])
def test_the_null_marker_is_no_value(read, title):
    files = {"t.csv": f'{title}"label","text"\n\\N,"bus"\n"food",\\N\n'}
    assert read(files) == [(None, "bus"), ("food", None)]
    assert read(files, null="") == [("\\N", "bus"), ("food", "\\N")]


@pytest.mark.parametrize(
    ("content", "advice", "options", "row"),
    [
        ("label;text\na;'b; it''s'\n", """quote="'\"""", {"quote": "'"}, ("a", "b; it's")),
        ("label;text\n'a';'b'\n'c';'d'\n", "quotes=False", {"quotes": False}, ("'a'", "'b'")),
        ('label,text\na,"\\"b\\", c\\\\"\n', 'escape="\\\\"', {"escape": "\\"}, ("a", '"b", c\\')),
        ("label\ttext\n\\N\tb\\nc\\\nd\n", 'escape="\\\\"', {"escape": "\\"}, (None, "b\nc\nd")),
        ("label\ttext\na\tC:\\new\n", 'escape=""', {"escape": ""}, ("a", "C:\\new")),
        ("label,text\nNULL,b\n", 'null="NULL"', {"null": "NULL"}, (None, "b")),
        ("label,text\nNULL,b\n", 'null=""', {"null": ""}, ("NULL", "b")),
        ("text,label,sum\nTotal,,9\n\nlabel,text\na,b\n", "skip=3", {"skip": 3}, ("a", "b")),
    ],
)
def test_of_two_readings_the_user_chooses(read, content, advice, options, row):
    with pytest.raises(sqlnb.SourceError) as refusal:
        read({"t.csv": content})
    assert advice in str(refusal.value)
    assert read({"t.csv": content}, **options)[0] == row


@pytest.mark.parametrize("text", ["C:\\Users\\new", "'tis, as they say, 'fine'", "NULL", "text"])
def test_ordinary_text_raises_no_doubt(read, text):
    assert read({"t.tsv": f"label\ttext\na\t{text}\nb\tc\n"}) == [("a", text), ("b", "c")]


def test_labels_that_are_lists_only_in_some_rows_are_refused(read):
    with pytest.raises(sqlnb.SourceError, match=r'Column "label" .* a list in some rows'):
        read({"t.json": '{"text": "a", "label": "food"}\n{"text": "b", "label": ["x", "y"]}'})


def test_json_numbers_keep_their_digits(read):
    ids = [123456789012345678901, 123456789012345678902, 2**53 + 1, 0.5]
    records = json.dumps([{"label": number, "text": 0.1 + 0.2} for number in ids])
    assert read({"t.json": records}) == [(str(number), 0.1 + 0.2) for number in ids]


def test_a_path_may_start_at_home(database, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "rows").write_text(CSV)
    assert open_source(database, "~/rows").row_count == 2


def test_a_copy_off_linux_is_closed_and_then_removed(read, tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    monkeypatch.setattr("sqlnb.data.readers.raw.sys", SimpleNamespace(platform="win32"))
    assert read({"t.csv": f"Title\n{CSV}"}) == ROWS
    gc.collect()
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("name", ["x.csv", "x.parquet", "x.json", "x.xlsx", "x"])
def test_no_message_holds_the_secrets_of_a_url(name):
    with duckdb.connect(config={"enable_external_access": False}) as con:
        with pytest.raises(sqlnb.SourceError, match=f"host.invalid/{name}") as refusal:
            open_source(DuckDB(con), f"https://bob:hunter2@host.invalid/{name}?sig=hunter2")
        assert "hunter2" not in "".join(
            traceback.format_exception(refusal.value.with_traceback(None))
        )
