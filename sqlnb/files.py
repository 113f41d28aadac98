"""Which of DuckDB's readers and writers a file needs."""

import glob
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlnb import statements, syntax
from sqlnb.database import PYTHON_OBJECT, Database, Result
from sqlnb.errors import ExistsError, OptionError, SourceError, listing
from sqlnb.syntax import Sql

_COMPRESSIONS = (".gz", ".zst")
_JSON = (".json", ".jsonl", ".ndjson")
_READABLE = (".csv", ".tsv", ".txt", ".parquet", *_JSON)
WRITERS = {
    ".csv": "FORMAT csv",
    ".tsv": "FORMAT csv, DELIMITER '\t'",
    ".parquet": "FORMAT parquet",
    ".json": "FORMAT json, ARRAY true",
    ".jsonl": "FORMAT json",
}


def is_path(text: str) -> bool:
    return "\n" not in text and _extension(text) in _READABLE


def reader(path: str) -> Sql:
    """The table function that reads a file, or all the files that a glob matches."""
    if not is_path(path):
        raise SourceError(f'Cannot read "{path}". The file types are {listing(_READABLE)}.')
    path = os.path.expanduser(path)  # noqa: PTH111  Path would fold the // of a URL.
    if os.path.isfile(path):  # noqa: PTH113  Path raises on a long name.
        path = glob.escape(path)
    elif "://" not in path and not glob.glob(path, recursive=True):  # noqa: PTH207
        raise SourceError(f'No file matches "{path}".')
    extension = _extension(path)
    if extension == ".parquet":
        return syntax.call("read_parquet", path, union_by_name=True)
    if extension in _JSON:
        return syntax.call("read_json", path, union_by_name=True, sample_size=-1)
    # Left to guess, the reader would merge the labels 1.1 and 1.10, and could skip rows.
    return syntax.call(
        "read_csv",
        path,
        delim="," if extension == ".csv" else "\t",
        header=True,
        all_varchar=True,
        quote='"',
        escape='"',
        comment="",
        skip=0,
        union_by_name=True,
    )


def writer(path: Path) -> str:
    """The options of the COPY that writes a file."""
    if (options := WRITERS.get(path.suffix.lower())) is None:
        raise OptionError(f'Cannot write "{path}". The file types are {listing(WRITERS)}.')
    return options


def write(database: Database, rows: Result, path: Path, *, replace: bool) -> None:
    """Write a draft beside the file, which takes its place only once it is whole."""
    options = writer(path)
    if path.exists() and not replace:
        raise ExistsError(f'File "{path}" exists. Pass replace=True to overwrite it.')
    try:
        with TemporaryDirectory(prefix=".sqlnb-", dir=path.parent) as folder:
            draft = Path(folder, path.name).absolute()
            database.reading(rows).run(
                [statements.copy_to_file(PYTHON_OBJECT, str(draft), options)]
            )
            draft.replace(path)
    except OSError as error:
        raise OptionError(f'Cannot write "{path}": {error.strerror}.') from error


def _extension(path: str) -> str:
    file = Path(path.lower())
    return (file.with_suffix("") if file.suffix in _COMPRESSIONS else file).suffix
