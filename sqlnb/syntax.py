"""SQL names and values. A user's text becomes SQL here and nowhere else."""

import datetime
import decimal
import numbers
import uuid
from collections.abc import Iterable, Mapping

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from sqlnb.errors import OptionError

DIALECT = "duckdb"


class Sql(str):
    """A piece of finished SQL. Any other string is a value, and is quoted."""

    __slots__ = ()


STAR = Sql("*")
ROW_NUMBER = Sql("row_number() OVER ()")


def generate(node: exp.Expr) -> Sql:
    return Sql(node.sql(DIALECT, copy=False, comments=False))


def name(*parts: str) -> Sql:
    """A quoted name, qualified if it has several parts."""
    if any("\0" in part or not part for part in parts):
        raise OptionError(f"A name cannot be empty or hold a NUL character: {'.'.join(parts)!r}.")
    return Sql(".".join(generate(exp.to_identifier(part, quoted=True)) for part in parts))


def name_parts(text: str) -> list[str] | None:
    """The parts of a table name as written in SQL, or None if the text is not one."""
    try:
        table = exp.maybe_parse(text, into=exp.Table, dialect=DIALECT)
    except SqlglotError:
        return None
    if not isinstance(table, exp.Table):
        return None
    is_bare = not table.alias and all(isinstance(part, exp.Identifier) for part in table.parts)
    return [part.name for part in table.parts] if is_bare else None


def value(item: object) -> Sql:
    """The literal for a Python value. Finished SQL passes through."""
    match item:
        case Sql():
            return item
        case None | bool():
            return generate(exp.convert(item))
        case str() if "\0" in item:
            return call("concat_ws", call("chr", 0), *item.split("\0"))
        case str():
            return generate(exp.Literal.string(item))
        case numbers.Integral():
            return Sql(int(item))
        case numbers.Real():
            # A bare 0.1 would be a DECIMAL.
            return cast(repr(float(item)), "DOUBLE")
        case Mapping():
            return call("map", list(item), list(item.values()))
        case list() | tuple():
            return Sql(f"[{series(item)}]")
        case decimal.Decimal() | datetime.date() | datetime.time() | uuid.UUID():
            # SQL reads an untyped string as the type of whatever it meets.
            return value(str(item))
    raise OptionError(f"{item!r} has no SQL value. Pass a string, a number or a date.")


def series(items: Iterable[object]) -> Sql:
    """Items with commas between them."""
    return Sql(", ".join(map(value, items)))


def call(function: str, /, *arguments: object, **named: object) -> Sql:
    keywords = (Sql(f"{name(key)} := {value(item)}") for key, item in named.items())
    return Sql(f"{function}({series([*arguments, *keywords])})")


def cast(item: object, type_name: str) -> Sql:
    """A cast to a type that is spelled as the database spells it."""
    return Sql(f"CAST({value(item)} AS {type_name})")


def aliased(columns: Mapping[str, object]) -> Sql:
    """A select list."""
    return series(Sql(f"{value(item)} AS {name(alias)}") for alias, item in columns.items())


def subquery(query: str) -> Sql:
    """A user's own query, without the semicolon or comment that may end it."""
    tokens = sqlglot.tokenize(query, DIALECT)
    end = max(token.end for token in tokens if token.token_type != sqlglot.TokenType.SEMICOLON)
    return Sql(f"({query[: end + 1]}\n)")
