"""Files as people save them: each gives the rows of its clean twin, or a message with the cause."""

import bz2
import csv
import datetime
import gc
import gzip
import io
import json
import lzma
import os
import tempfile

import duckdb
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

import sqlnb
from sqlnb.data.sources import open_source
from sqlnb.engines.duckdb.adapter import DuckDB

ROWS = [
    ("billing", "Café invoice shows €40 – please refund"),
    ("1.10", 'Parcel never arrived, you said "soon"'),
    ("NA", "late;wrong;again"),
    ("007", "Hello,\n\nRegards"),
]


def saved(rows=ROWS, header=("label", "text"), lineterminator="\n", **dialect):
    text = io.StringIO()
    csv.writer(text, lineterminator=lineterminator, **dialect).writerows([header, *rows])
    return text.getvalue()


def workbook(**sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"default_date_format": "d/m/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return content.getvalue()


CLEAN = saved()
RECORDS = [{"label": label, "text": text} for label, text in ROWS]
JSON_LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)
TABLE = [("label", "text"), *ROWS]


@pytest.fixture(scope="module")
def database():
    with duckdb.connect() as con:
        yield DuckDB(con)


@pytest.fixture
def save(tmp_path):
    def write(content, name="t.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


@pytest.fixture
def read(database):
    def rows(path, columns=("label", "text"), **options):
        source = open_source(database, sqlnb.File(path, **options), columns)
        names = ", ".join(f'"{source.column(name, "text")}"' for name in columns)
        return source.database.result(f"SELECT {names} FROM {source.sql}").fetchall()

    return rows


TWINS = {
    "clean.csv": CLEAN,
    "semicolons.csv": saved(delimiter=";"),
    "bars.txt": saved(delimiter="|"),
    "tabs.csv": saved(delimiter="\t"),
    "all quoted.csv": saved(quoting=csv.QUOTE_ALL),
    "crlf.csv": saved(lineterminator="\r\n"),
    "cr.csv": saved(lineterminator="\r", quoting=csv.QUOTE_ALL),
    "doubled line ends.csv": saved(lineterminator="\r\r\n"),
    "mixed line ends.csv": CLEAN.replace("refund\n", "refund\r\n"),
    "no last line end.csv": CLEAN.rstrip(),
    "bom.csv": saved(quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "utf-16.txt": saved(delimiter="\t").encode("utf-16"),
    "utf-16 without bom.csv": CLEAN.encode("utf-16-be"),
    "windows.csv": CLEAN.encode("cp1252"),
    "spaced header.csv": saved(header=(" Label", "TEXT ")),
    "spaces after commas.csv": saved(quoting=csv.QUOTE_ALL).replace('","', '", "'),
    "title.csv": f"Ticket export, March\n\n{CLEAN}",
    "separator line.csv": f"sep=;\n{saved(delimiter=';')}",
    "blank rows.csv": CLEAN.replace("text\n", "text\n\n,\n") + "  \n\n",
    "repeated header.csv": CLEAN.replace("NA,", "label,text\nNA,"),
    "unnamed columns.csv": saved([(*row, "", "") for row in ROWS], ("label", "text", "", "")),
    "short rows.csv": saved(header=("label", "text", "remark")),
    "heading of two lines.csv": saved([(*row, "x") for row in ROWS], ("label", "text", "a\nb,c,d")),
    "first heading of two lines.csv": saved([("x", *row) for row in ROWS], ("a\nb", *TABLE[0])),
    "joined.csv": f"\ufeff{saved(ROWS[:1])}\ufeff{saved(ROWS[1:])}",
    "joined and quoted.csv": f"{saved(ROWS[:1])}\ufeff{saved(ROWS[1:], quoting=csv.QUOTE_ALL)}",
    "no extension": CLEAN,
    "t.csv.gz": gzip.compress(CLEAN.encode()),
    "windows.csv.gz": gzip.compress(CLEAN.encode("cp1252")),
    "t.csv.bz2": bz2.compress(CLEAN.encode()),
    "t.jsonl.xz": lzma.compress(JSON_LINES.encode()),
    "t.jsonl": JSON_LINES,
    "bom.jsonl": JSON_LINES.encode("utf-8-sig"),
    "utf-16.json": json.dumps(RECORDS, indent=2).encode("utf-16"),
    "json with no extension": json.dumps(RECORDS, indent=2),
    "t.xlsx": workbook(notes=[("Read me",)], data=[("Export", "March"), (), *TABLE, (), (" ",)]),
}


@pytest.mark.parametrize("name", TWINS)
def test_a_file_gives_the_rows_of_its_clean_twin(read, save, name):
    assert read(save(TWINS[name], name)) == ROWS


@pytest.mark.parametrize("word", ["naïve", "£5", "it’s", "Größe", "þú", "½ ° ©", "ÉÈÀ", "é"])
def test_a_short_windows_file_is_no_other_code_page(read, save, word):
    assert read(save(f"label,text\na,{word}".encode("cp1252"))) == [("a", word)]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("výběr hotovosti, poplatek za účet", "cp1250"),
        ("Привет как дела у тебя сегодня", "cp1251"),
        ("荷物がまだ届いていません", "cp932"),
    ],
)
def test_a_note_names_the_code_page(read, save, caplog, text, encoding):
    path = save(saved([("a", text)]).encode(encoding))
    assert read(path) == [("a", text)]
    assert f"Read as {encoding}" in caplog.text
    assert read(path, encoding="latin-1") == [("a", text.encode(encoding).decode("latin-1"))]


@pytest.mark.parametrize(
    ("last_line", "text"),
    [(b"z,caf\xe9\n", "café"), (b'z,"why\n', '"why'), (b'z,"a,\nb"\n', "a,\nb")],
)
def test_the_end_of_a_long_file_is_read_as_well_as_its_start(read, save, last_line, text):
    rows = read(save(b"label,text\n" + b"a,some plain words\n" * 30_000 + last_line))
    assert (len(rows), rows[-1]) == (30_001, ("z", text))


@pytest.mark.parametrize(
    ("separator", "texts"),
    [
        (",", ['"why was I charged', 'the 27" screen', "fee", 'still waiting"']),
        (",", ['"never closed', "fee"]),
        (",", ['"Great" is what he said', "a bare \r inside"]),
        ("\t", ['"why was I charged', "fee", 'still waiting"', "more"]),
    ],
)
def test_stray_quotes_are_text(read, save, separator, texts):
    rows = [(f"l{number}", text) for number, text in enumerate(texts)]
    assert read(save("\n".join(map(separator.join, [TABLE[0], *rows])))) == rows


def test_two_stray_quotes_do_not_silently_merge_rows(read, save):
    path = save('label,text\na,"why\nb,fee\nc,waiting"\nd,more\n')
    with pytest.raises(sqlnb.SourceError, match=r"opens on line 2 .*quotes=False"):
        read(path)
    assert read(path, quotes=False) == [
        ("a", '"why'),
        ("b", "fee"),
        ("c", 'waiting"'),
        ("d", "more"),
    ]
    assert read(path, quotes=True) == [("a", "why\nb,fee\nc,waiting"), ("d", "more")]


def test_two_stray_quotes_do_not_merge_the_lines_of_a_list(read, save):
    content = 'text\n"why\nfee\nwaiting"\n'
    with pytest.raises(sqlnb.SourceError, match=r"opens on line 2 .*quotes=False"):
        read(save(content, "t.txt"), ["text"])
    assert read(save(content, "t.csv"), ["text"]) == [("why\nfee\nwaiting",)]


def test_a_short_row_between_stray_quotes_is_a_row(read, save, caplog):
    path = save('label\ttext\tby\na\t"why\tme\nb\tfee\nc\twaiting"\tme\n')
    assert read(path) == [("a", '"why'), ("b", "fee"), ("c", 'waiting"')]
    assert "They are read as rows" in caplog.text


@pytest.mark.parametrize("heading", ["What went\nwrong?", "What went wrong, exactly?"])
def test_a_question_is_a_heading(read, save, heading):
    path = save("Survey\n" + saved([("late", "x")], (heading, "other")))
    assert read(path, [heading]) == [("late",)]


def test_a_single_column_keeps_its_commas(read, save):
    texts = [("hello there",), ("late;broken",), ("yes, please",)]
    lines = "".join(f"{text}\n" for (text,) in texts)
    assert read(save(f"text\n{lines}"), ["text"]) == texts
    assert read(save(lines, "t.txt"), ["1"], header=False) == texts


@settings(max_examples=60)
@given(
    rows=st.lists(
        st.tuples(*[st.text('ab ,;\t"\r\n\0\\é#', min_size=1, max_size=6)] * 2), max_size=4
    ),
    delimiter=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-16"]),
)
def test_what_a_program_wrote_is_read_back(read, save, rows, delimiter, encoding):
    path = save(saved(rows, delimiter=delimiter, lineterminator="\r\n").encode(encoding))
    assert read(path, quotes=True, escape="") == [row for row in rows if "".join(row).strip()]


@pytest.mark.parametrize(
    ("content", "name", "message", "options"),
    [
        (CLEAN.partition("\n")[2], "t.csv", "header=False", {"header": False}),
        ("label^text\na^b\n", "t.csv", "separator=", {"separator": "^"}),
        (
            workbook(may=TABLE, june=TABLE),
            "t.xlsx",
            '"may", "june". Pass sheet=',
            {"sheet": "june"},
        ),
        (JSON_LINES, "t.txt", "line 2 has 3 cells", {"format": "json"}),
    ],
    ids=["header", "separator", "sheet", "format"],
)
def test_an_option_settles_what_a_file_does_not_tell(read, save, content, name, message, options):
    columns = ("1", "2") if "header" in options else ("label", "text")
    with pytest.raises(sqlnb.SourceError, match=message):
        read(save(content, name), columns)
    assert read(save(content, name), columns, **options)[0] in [ROWS[0], ("a", "b")]


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("", "t.csv", "it is empty"),
        ("Export, March\n\nlabels,texts\na,b\n", "t.csv", 'Did you mean "texts"'),
        ("label,text\na,b\nc,late, again\n", "t.csv", "line 3 has 3 cells"),
        ('label,text\na,"b\nc"\nd,first line\nsecond line\ne,f\n', "t.csv", "line 5 is one cell"),
        ("label,text,Text\na,b,c\n", "t.csv", 'two columns named "Text"'),
        (saved(ROWS * 2000).encode() + b"a,caf\xe9\n", "t.csv", "not utf-8 throughout.*caf"),
        (CLEAN.encode() + b"a,caf\xe9\n", "t.csv", "not utf-8 throughout.*caf"),
        (b"label,text\na,\xe9\n" + b"a,b\n" * 50_000 + CLEAN.encode(), "t.csv", "not utf-8"),
        (gzip.compress(CLEAN.encode())[:-12], "t.csv.gz", "ended before"),
        (CLEAN, "t.xlsx", "not a readable xlsx"),
        (JSON_LINES + "{broken\n", "t.jsonl", "Malformed JSON"),
        (JSON_LINES + '{"Text": "lost"}', "t.jsonl", 'spell the key "Text"'),
        ('{"label": {"0": "a", "1": "b"}, "text": {"0": "cc", "1": "dd"}}', "t.json", "orient="),
        ('["a text", "another"]', "t.json", "an object for each row"),
        (CLEAN, "t.parquet", "t.parquet"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_broken_file_is_refused_and_the_transaction_goes_on(
    con, fit, save, content, name, message
):
    con.begin()
    with pytest.raises(sqlnb.SourceError, match=message):
        fit(save(content, name), text="text", label="label")
    assert con.sql("SELECT 1").fetchall() == [(1,)]


def test_values_of_json_and_xlsx_stay_as_written(read, save):
    records = [{"label": 1, "text": "2024-01-05"}, {"label": "a", "text": "2024-01-06"}]
    assert read(save(json.dumps(records), "t.json")) == [("1", "2024-01-05"), ("a", "2024-01-06")]
    records = [{"label": float("nan"), "text": "NaN"}, {"label": 'a"', "text": float("nan")}]
    assert read(save(json.dumps(records), "t.json")) == [(None, "NaN"), ('a"', None)]
    cells = [TABLE[0], (3, 0.1 + 0.2), (True, datetime.date(2024, 1, 5))]
    assert read(save(workbook(s=cells), "t.xlsx")) == [("3", "0.3"), ("TRUE", "2024-01-05")]


def test_optional_keys_do_not_hide_the_others(read, save):
    records = [{"label": "a", "text": "fee", f"key{n}": "x"} for n in range(50)]
    assert read(save(json.dumps(records), "t.json")) == [("a", "fee")] * 50


def test_a_merged_label_belongs_to_each_of_its_rows(read, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("B2", "label")
        sheet.merge_range("B3:B4", "billing")
        sheet.write_column("C2", ["text", "fee", "refund"])
    assert read(tmp_path / "t.xlsx") == [("billing", "fee"), ("billing", "refund")]


def test_each_file_of_a_glob_has_its_own_layout(read, save):
    save(CLEAN, "a.csv")
    swapped = saved([row[::-1] for row in ROWS], ("Text", "LABEL"), delimiter=";")
    assert read(save(swapped.encode("cp1252"), "b.csv").with_name("*.csv")) == ROWS * 2


def test_a_clean_file_is_not_copied(read, save, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "/no/such/folder")
    assert read(save(CLEAN)) == ROWS
    with pytest.raises(sqlnb.SourceError, match="temporary"):
        read(save(CLEAN.encode("utf-16")))


def test_a_copy_lives_as_long_as_a_result_over_it(fit, save):
    model, path = fit(), save("body\nparcel\n".encode("utf-16"))
    gc.collect()
    open_files = len(os.listdir("/dev/fd"))  # noqa: PTH208
    result = model.predict(path).project("body, predicted_label")
    gc.collect()
    assert result.fetchall() == result.fetchall() == [("parcel", "delivery")]
    del result
    model.classify("")
    assert len(os.listdir("/dev/fd")) == open_files  # noqa: PTH208


def test_a_connection_that_may_not_read_files_gets_none_through_python(con, fit, save):
    con.execute("SET enable_external_access = false")
    with pytest.raises(sqlnb.SourceError, match="disabled by configuration"):
        fit(save("secret,words\n".encode("utf-16")))


def test_typed_labels_are_tidied_and_those_of_a_table_are_not(con, fit, save, caplog):
    path = save("body,team\naa,é \nbb,\xa0e\u0301\ncc,É\ndd, \n")
    model = fit(path).update(path)
    assert model.classes.project("label, documents").fetchall() == [("É", 2), ("é", 4)]
    assert '"É", "é" differ only in case' in caplog.text
    table = fit("SELECT 'aa' AS body, unnest(['a', 'a ']) AS team")
    assert table.classes.project("label").fetchall() == [("a",), ("a ",)]
    assert '"a", "a " differ only' in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "label", "classes"),
    [
        ("spam.csv", "v2", "v1", [4825, 747]),
        ("sms.tsv", "2", "1", [4827, 747]),
        ("imdb_labelled.txt", "1", "2", [500, 500]),
        ("all-data.csv", "2", "1", [604, 2879, 1363]),
        ("ag_news_test.csv", ["2", "3"], "1", [1900] * 4),
        ("Data_Train.xlsx", "story", "section", [1686, 2772, 1924, 1246]),
    ],
)
def test_public_files_give_their_true_rows(corpora, fit, name, text, label, classes):
    file = sqlnb.File(corpora.parent / "files" / name, header=not label.isdecimal())
    found = fit(file, text=text, label=label).classes.order("label").project("documents")
    assert [documents for (documents,) in found.fetchall()] == classes
