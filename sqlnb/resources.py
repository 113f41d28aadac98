"""Where the files that ship with sqlnb are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds sql/ and datasets/ inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent

SQL_FOLDER = _ROOT / "sql"
LIBRARY = SQL_FOLDER / "library.sql"
SAMPLE_TICKETS = _ROOT / "datasets" / "tickets.csv"
ENGLISH_STOP_WORDS = _ROOT / "datasets" / "english_stop_words.txt"
