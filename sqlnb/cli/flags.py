"""The arguments that several commands share, and how text becomes an option's value."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from sqlnb.cli.lazy import running
from sqlnb.data.files import File
from sqlnb.errors import OptionError

DEFAULT_DB = "sqlnb.duckdb"
DEFAULT_NAME = "model"


def flag(text: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=text, metavar=metavar, show_default=False)


Source = Annotated[
    str, typer.Argument(help="A file or glob, - for stdin, a table in --db, or a SELECT query.")
]
Document = Annotated[str, typer.Argument(metavar="TEXT", help="The text, in quotes.")]
Db = Annotated[
    str, typer.Option(metavar="DATABASE", help="A DuckDB file, or a postgresql:// or sc:// URL.")
]
Name = Annotated[str, typer.Option("--name", metavar="NAME", help="The model's name.")]
Json = Annotated[bool, flag("Print JSON.", "--json")]
MemoryLimit = Annotated[
    str | None, flag("The most memory for DuckDB to use, such as 1GB.", metavar="SIZE")
]
Text = Annotated[
    list[str] | None,
    flag("The column of text, if it is not the model's. Repeat for several.", metavar="COLUMN"),
]
Label = Annotated[
    list[str] | None,
    flag("The column of labels, if it is not the model's. Repeat per level.", metavar="COLUMN"),
]
TrainText = Annotated[list[str], flag("The column of text. Repeat for several.", metavar="COLUMN")]
TrainLabel = Annotated[
    list[str],
    flag("The column of labels. Repeat for a hierarchy, from the top down.", metavar="COLUMN"),
]
TrainId = Annotated[
    str | None, flag("A column of ids, to correct or forget rows later.", metavar="COLUMN")
]
Weight = Annotated[str | None, flag("A column of row weights.", metavar="COLUMN")]
Retrain = Annotated[bool, flag("Retrain a model that exists.", "--replace")]
MinProbability = Annotated[
    list[str] | None,
    flag("Give no label below this. Or LABEL=NUMBER, once per label.", metavar="NUMBER"),
]
Otherwise = Annotated[
    str | None, flag("The label to give below --min-probability.", metavar="LABEL")
]
TopK = Annotated[int | None, flag("Add the best K labels as candidates.", metavar="K")]
Alpha = Annotated[float | None, flag("What smoothing adds to every count (1).", metavar="NUMBER")]
Prior = Annotated[
    list[str] | None,
    flag("empirical (default), uniform, or LABEL=PROBABILITY once per label.", metavar="PRIOR"),
]

_FILE_FLAGS = {
    "no_header": Annotated[
        bool | None, flag("The file has no header: columns go by number, from 1.", "--no-header")
    ],
    "skip": Annotated[int | None, flag("Leave out the file's first lines.", metavar="N")],
    "separator": Annotated[
        str | None, flag("What is between cells: a character, tab or none.", metavar="CHARACTER")
    ],
    "quotes": Annotated[
        bool | None, flag("Whether quotes enclose cells or are text.", "--quotes/--no-quotes")
    ],
    "encoding": Annotated[str | None, flag("The file's encoding, such as cp1251.", metavar="NAME")],
    "sheet": Annotated[str | None, flag("The sheet of an xlsx file.", metavar="NAME")],
    "format": Annotated[str | None, flag("csv, tsv, json, parquet or xlsx.", metavar="TYPE")],
}
_SEPARATORS = {"tab": "\t", "\\t": "\t", "none": ""}


def reads_files(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the flags that describe a file, which reach it as a File in its `source`."""

    @wraps(command)
    def with_file(source: str, **arguments: Any) -> None:
        flags = {name: arguments.pop(name) for name in _FILE_FLAGS}
        given = {name: value for name, value in flags.items() if value is not None}
        if "separator" in given:
            given["separator"] = _SEPARATORS.get(given["separator"], given["separator"])
        if given.pop("no_header", False):
            given["header"] = False
        with running.reporting():
            described = File(source, **given) if given else source
        command(described, **arguments)

    return with_flags(with_file, _FILE_FLAGS)


def with_flags(command: Callable[..., None], flags: dict[str, Any]) -> Callable[..., None]:
    """Show typer more parameters, in the place of a command's **arguments if it has any."""
    signature = inspect.signature(command)
    own = [found for found in signature.parameters.values() if found.kind != found.VAR_KEYWORD]
    added = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in flags.items()
    ]
    vars(command).update(__signature__=signature.replace(parameters=[*own, *added]))
    command.__annotations__ = command.__annotations__ | flags
    return command


def prior(values: list[str] | None) -> object:
    if values and len(values) == 1 and "=" not in values[0]:
        return values[0]
    return _by_label("--prior", values) if values else None


def thresholds(values: list[str] | None) -> float | dict[str, float] | None:
    if values and len(values) == 1 and "=" not in values[0]:
        return _number("--min-probability", values[0])
    return _by_label("--min-probability", values) if values else None


def frequency(name: str, value: str | None) -> float | None:
    """Digits alone are a number of documents, and any other number is a share of them."""
    if value is None:
        return None
    return int(value) if value.isdecimal() else _number(name, value)


def stop_words(value: str | None) -> str | list[str] | None:
    return value if value in (None, "english") else [word.strip() for word in str(value).split(",")]


def _by_label(name: str, values: list[str]) -> dict[str, float]:
    if bare := [value for value in values if "=" not in value]:
        raise OptionError(f'When {name} is repeated, each is LABEL=NUMBER, not "{bare[0]}".')
    pairs = (value.rsplit("=", 1) for value in values)
    return {label: _number(name, number) for label, number in pairs}


def _number(name: str, value: str) -> float:
    try:
        return float(value)
    except ValueError:
        raise OptionError(f'{name} needs a number, not "{value}".') from None
