"""The arguments that several commands share, and the flags that follow from fields."""

import inspect
from collections.abc import Callable
from dataclasses import Field, fields
from functools import wraps
from typing import Annotated, Any

import typer

from sqlnb.cli.lazy import running
from sqlnb.data.files import File
from sqlnb.spec import parsing
from sqlnb.spec.options import Options
from sqlnb.spec.variants import VARYING

Command = Callable[..., None]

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
Into = Annotated[str | None, flag("Write to this table in --db.", metavar="TABLE")]
Output = Annotated[
    str | None, flag("Write a .csv, .tsv, .parquet, .json, .jsonl or .xlsx.", metavar="FILE")
]
Overwrite = Annotated[bool, flag("Overwrite that table or file.", "--replace")]
Raw = Annotated[bool, flag("Leave formulas as they are in a CSV or TSV file.", "--raw")]
Prefix = Annotated[str, flag("Put this before the names of the added columns.")]
By = Annotated[
    str | None, flag("Give a row per value of this column or expression.", metavar="COLUMN")
]
Confidence = Annotated[
    float, flag("How sure to be that a label keeps --precision (0.9).", metavar="NUMBER")
]
TopK = Annotated[int | None, flag("Add the best K labels as candidates.", metavar="K")]


def reads_files(command: Command) -> Command:
    """Give a command the flags that describe a file, which reach it as a File in its `source`."""

    @wraps(command)
    def with_file(source: str, described: dict[str, Any], **arguments: Any) -> None:
        with running.reporting():
            file = File(source, **described) if described else source
        command(file, **arguments)

    return _with_flags(with_file, "described", [f for f in fields(File) if f.name != "path"])


def takes_options(*names: str) -> Callable[[Command], Command]:
    """Give a command the flags of these options, or of all. They reach it in `options`."""
    chosen = [option for option in fields(Options) if option.name in names or not names]
    return lambda command: _with_flags(command, "options", chosen)


def _with_flags(command: Command, parameter: str, offered: list[Field[Any]]) -> Command:
    """Show Typer a flag for each field. Those that were given reach `parameter` as one dict."""

    @wraps(command)
    def with_values(*positional: Any, **arguments: Any) -> None:
        typed = {field: arguments.pop(field.name) for field in offered}
        with running.reporting():
            given = {f.name: _parsed(f, value) for f, value in typed.items() if value is not None}
        command(*positional, **arguments, **{parameter: given})

    signature = inspect.signature(command)
    own = [found for name, found in signature.parameters.items() if name != parameter]
    flags = {field.name: _annotation(field) for field in offered}
    added = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in flags.items()
    ]
    vars(with_values).update(__signature__=signature.replace(parameters=[*own, *added]))
    with_values.__annotations__ = command.__annotations__ | flags
    return with_values


def _annotation(field: Field[Any]) -> object:
    parse = field.metadata.get("parse")
    typed: Any = parse.__annotations__["typed"] if parse else field.type
    option = flag(
        field.metadata.get("help", ""), _spelling(field), metavar=field.metadata.get("metavar")
    )
    return Annotated[typed | None, option]


def _spelling(field: Field[Any]) -> str:
    """A switch has a flag for each value that is not its default."""
    on, off = flag_name(field.name), flag_name(f"no_{field.name}")
    if field.default is True:
        return off
    return (
        f"{on}/{off}"
        if field.type == bool | None or (field.type is bool and field.name in VARYING)
        else on
    )


def _parsed(field: Field[Any], typed: object) -> object:
    if field.default is True:
        return not typed
    parse = field.metadata.get("parse")
    return parse(flag_name(field.name), typed) if parse else typed


def flag_name(argument: str) -> str:
    return "--" + argument.replace("_", "-")


def thresholds(typed: list[str] | None) -> float | dict[str, float] | None:
    return parsing.number_or_by_label("--min-probability", typed) if typed else None
