"""Reads a column of several labels per text, in whatever form a source has it, as lists."""

import re
from dataclasses import replace

from sqlnb.data.sources import Source
from sqlnb.engines.traits import Feature
from sqlnb.errors import OptionError, SourceError, arg, quoted
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

_WHOLE_NUMBER = re.compile(r"U?(TINY|SMALL|BIG)?INT(EGER)?")
# Lists that are all empty have items of the last two types.
_TEXT = re.compile(r'VARCHAR.*|ENUM\(.*\)|"NULL"|JSON', re.DOTALL)


def described(source: Source, columns: Columns, separator: object) -> Columns:
    """The columns of a new model, which has several labels per text if the source has."""
    if separator is not None and not (isinstance(separator, str) and separator):
        raise OptionError(
            f'{arg("label_separator")} must be a text such as ",", not {separator!r}.'
        )
    if separator is None and not any(map(source.holds_lists, columns.label)):
        return columns
    if columns.is_hierarchy:
        raise OptionError("A hierarchy of labels cannot have several labels per text.")
    return replace(columns, multi_label=True, label_separator=separator)


def read(source: Source, columns: Columns) -> Source:
    """The same rows, where any labels of several per text are as multi_label/label_list.sql has them."""
    if not columns.multi_label:
        return source
    source.database.traits.require(Feature.MULTI_LABEL)
    (column,) = columns.label
    label, separator, item_type = syntax.name(column), columns.label_separator, "VARCHAR"
    if source.types[column].endswith("]"):
        item_type = _item_type(source, column)
    elif column in source.repeated:
        separator = "\n"
    elif _spells_lists(source, label):
        label = syntax.cast(label, "VARCHAR[]")
    lists = Renderer().expression(
        "multi_label/label_list", label=label, separator=separator, is_typed=source.is_typed_text
    )
    if source.has_cells:
        # An empty cell is the only way to write there that a text has no label.
        lists = syntax.call("coalesce", lists, [])
    named = {name: syntax.name(name) for name in source.types}
    named[column] = syntax.cast(lists, f"{item_type}[]")
    return replace(
        source,
        sql=statements.select(syntax.aliased(named), source.sql),
        types=source.types | {column: f"{item_type}[]"},
    )


def _item_type(source: Source, column: str) -> str:
    item_type = source.types[column].rpartition("[")[0]
    if _WHOLE_NUMBER.fullmatch(item_type):
        return "INTEGER" if item_type == "INTEGER" else "BIGINT"
    has_items = Sql(f"len({syntax.name(column)}) > 0")
    is_mixed = item_type == "JSON" and source.has_row(has_items)
    if is_mixed or item_type.endswith("]") or not _TEXT.fullmatch(item_type):
        raise SourceError(
            f"Column {quoted(column)} of {source.description} holds lists of {item_type}. The "
            "labels in a list must be all text or all whole numbers."
        )
    return "VARCHAR"


def _spells_lists(source: Source, cell: Sql) -> bool:
    """Whether every cell is a list as pandas, DuckDB and JSON write one: ['a', 'b']."""
    other = Sql(f"{cell} IS NOT NULL AND TRY_CAST({cell} AS VARCHAR[]) IS NULL")
    first = Sql(f"(SELECT 1 FROM {statements.where(source.sql, other)} LIMIT 1)")
    return not source.database.count(first)
