"""SQL names and values. A user's text becomes SQL here and nowhere else."""

from __future__ import annotations

import datetime
import decimal
import numbers
import uuid
from collections.abc import Container, Iterable, Mapping
from itertools import pairwise
from typing import Any

from sqlnb.errors import OptionError, SourceError
from sqlnb.sqlgen.lazy import exp, sqlglot

DIALECT = "duckdb"
# Before a function's name, this keeps the parser from knowing it.
_UNKNOWN = "sqlnb$"


class Sql(str):
    """A piece of finished SQL. Any other string is a value, and is quoted."""

    __slots__ = ()


class Native(Sql):
    """A statement that is in its engine's own dialect already, and so is not translated."""

    __slots__ = ()


STAR = Sql("*")
ROW_NUMBER = Sql("row_number() OVER ()")
NOW = Sql("timezone('UTC', now())")


def parse(sql: str, as_written: Container[str]) -> list[exp.Expr]:
    """The statements of a text. Calls of some functions stay plain, where sqlglot would otherwise
    respell them and lose a distinction, such as that between len(list) and length(text)."""
    dialect = _duckdb()
    tokens = dialect.tokenize(sql)
    for token, following in pairwise(tokens):
        is_call = (
            following.token_type == sqlglot.TokenType.L_PAREN and sql[token.start] not in "'\""
        )
        if is_call and (token.text.lower() in as_written or sql[token.start - 1] == "."):
            token.token_type, token.text = sqlglot.TokenType.VAR, _UNKNOWN + token.text.lower()
    try:
        trees = [tree for tree in dialect.parser().parse(tokens, sql) if tree]
    except sqlglot.ParseError as error:
        # Only a user's own query can be at fault.
        raise SourceError(
            f"The query is not valid SQL: {error.errors[0]['description']}."
        ) from None
    for found in (
        found for tree in trees for found in tree.find_all(exp.Anonymous, exp.Identifier)
    ):
        if isinstance(found.this, str):
            found.set("this", found.this.removeprefix(_UNKNOWN))
    return trees


def generate(node: exp.Expr, **layout: Any) -> Sql:
    # Older versions of sqlglot write a list with a subquery in it as ARRAY(its first item).
    for listed in list(node.find_all(exp.Array)):
        if any(item.find(exp.Query) for item in listed.expressions if item.key != "select"):
            listed.replace(exp.Anonymous(this="list_value", expressions=listed.expressions))
    return Sql(node.sql(_duckdb(), copy=False, comments=False, **layout))


def _duckdb() -> sqlglot.Dialect:
    """With subscripts kept as written. Older versions of sqlglot shift some to count from 0."""
    dialect = sqlglot.Dialect.get_or_raise(DIALECT)
    dialect.INDEX_OFFSET = 0
    return dialect


def name(*parts: str) -> Sql:
    """A quoted name, qualified if it has several parts."""
    if any("\0" in part or not part for part in parts):
        raise OptionError(f"A name cannot be empty or hold a NUL character: {'.'.join(parts)!r}.")
    return Sql(".".join(_enclosed(part, '"') for part in parts))


def _enclosed(text: str, quote: str) -> str:
    """In DuckDB's dialect, nothing but the quote itself needs an escape."""
    return quote + text.replace(quote, 2 * quote) + quote


def unique_name() -> str:
    return f"sqlnb_{uuid.uuid4().hex}"


def temporary_name(bare: str) -> Sql:
    return name("temp", "main", bare)


def name_parts(text: str, engine: str = DIALECT) -> list[str] | None:
    """The parts of a table name as written in an engine's SQL, or None if the text is not one."""
    try:
        table = exp.maybe_parse(text, into=exp.Table, dialect=engine)
    except sqlglot.errors.SqlglotError:
        return None
    if not isinstance(table, exp.Table) or table.alias:
        return None
    parts = [part for part in table.parts if isinstance(part, exp.Identifier)]
    if len(parts) < len(table.parts):
        return None
    # Whether the engine tells Inbox from "Inbox".
    folds = sqlglot.Dialect.get_or_raise(engine).normalization_strategy.name == "LOWERCASE"
    return [fold(part.name) if folds and not part.quoted else part.name for part in parts]


def fold(text: str) -> str:
    """A name as SQL compares it: only the case of ASCII letters does not matter."""
    return text.encode(errors="surrogatepass").lower().decode(errors="surrogatepass")


def value(item: object) -> Sql:
    """The literal for a Python value. Finished SQL passes through."""
    match item:
        case Sql():
            return item
        case None:
            return Sql("NULL")
        case bool():
            return Sql("TRUE" if item else "FALSE")
        case str() if "\0" in item:
            return call("concat_ws", call("chr", 0), *item.split("\0"))
        case str():
            return Sql(_enclosed(item, "'"))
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


def struct(fields: Mapping[str, object]) -> Sql:
    pairs = (f"{value(key)}: {value(item)}" for key, item in fields.items())
    return Sql(f"{{{', '.join(pairs)}}}")


def cast(item: object, type_name: str) -> Sql:
    """A cast to a type that is spelled as the database spells it."""
    if isinstance(item, float) and type_name == "DOUBLE":
        return value(item)
    return Sql(f"CAST({value(item)} AS {type_name})")


def exact(text: Sql) -> Sql:
    """A text that equals only itself, whatever the collation of its column or of the session."""
    return Sql(f'({text} COLLATE "C")')


def aliased(columns: Mapping[str, object]) -> Sql:
    """A select list."""
    return series(Sql(f"{value(item)} AS {name(alias)}") for alias, item in columns.items())


def subquery(query: str, engine: str = DIALECT) -> Sql | None:
    """A user's own query, without the semicolon or comment that may end it. None if it is several."""
    try:
        tokens = sqlglot.tokenize(query, engine)
    except sqlglot.errors.SqlglotError as error:
        raise OptionError("The query has a quote or a comment that is never closed.") from error
    while tokens and tokens[-1].token_type == sqlglot.TokenType.SEMICOLON:
        tokens.pop()
    if not tokens or any(token.token_type == sqlglot.TokenType.SEMICOLON for token in tokens):
        return None
    enclosed = f"({query[: tokens[-1].end + 1]}\n)"
    return Sql(enclosed) if engine == DIALECT else call("native", enclosed)
