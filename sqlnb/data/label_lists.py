"""Reads a column of several labels per text, in whatever form a source has it, as lists."""

import re
from dataclasses import replace
from functools import partial

from sqlnb.data.conversion import casts_to, label_types
from sqlnb.data.sources import Source
from sqlnb.engines.traits import Feature
from sqlnb.errors import OptionError, SourceError, arg, quoted
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

_WHOLE_NUMBER = re.compile(r"U?(TINY|SMALL|BIG)?INT(EGER)?")
# Lists that are all empty have items of the last two types.
_TEXT = re.compile(r'VARCHAR.*|ENUM\(.*\)|"NULL"|JSON', re.DOTALL)

# Blank, or within one pair of brackets, which only a quoted item may have inside it.
_BRACKETED = r"""\s*([\[{]('.*'|".*"|[^\]}])*[\]}])?\s*"""

_listed = partial(Renderer().expression, "multi_label/label_list")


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


def read(source: Source, columns: Columns, model: Schema | None = None) -> Source:
    """The same rows, where any labels of several per text are as multi_label/label_list.sql has them.

    For a `model` whose labels are numbers, so are these.
    """
    if not columns.multi_label:
        return source
    source.database.traits.require(Feature.MULTI_LABEL)
    (column,) = columns.label
    label, item_type = syntax.name(column), "VARCHAR"
    if source.types[column].endswith("]"):
        item_type = _item_type(source, column)
        lists = _listed(label=label, separator=None, is_typed=source.is_typed_text)
    else:
        separator = "\n" if column in source.repeated else columns.label_separator
        lists = _from_cells(source, column, separator)
    if source.has_cells:
        # An empty cell is the only way to write there that a text has no label.
        lists = syntax.call("coalesce", lists, [])
    listed = _with_lists(source, column, lists, item_type)
    if model is None or item_type != "VARCHAR":
        return listed
    stored = label_types(source, model, columns.label)[column].removesuffix("[]")
    return _as_numbers(listed, column, stored) if _WHOLE_NUMBER.fullmatch(stored) else listed


def _with_lists(source: Source, column: str, lists: Sql, item_type: str) -> Source:
    listed = source.with_values({column: syntax.cast(lists, f"{item_type}[]")})
    return replace(listed, types=source.types | {column: f"{item_type}[]"})


def _as_numbers(source: Source, column: str, item_type: str) -> Source:
    """Each item is checked alone, since the cast of a whole list would round "1.5"."""
    label = syntax.name(column)
    items = statements.select(syntax.aliased({column: syntax.call("unnest", label)}), source.sql)
    casts_to(replace(source, sql=items, types={column: "VARCHAR"}), {column: item_type})
    lists = _listed(label=syntax.cast(label, f"{item_type}[]"), separator=None, is_typed=False)
    return _with_lists(source, column, lists, item_type)


def _item_type(source: Source, column: str) -> str:
    item_type = source.types[column].rpartition("[")[0]
    label = syntax.name(column)
    # One empty array or missing value makes NumPy's whole numbers floats.
    has_fraction = Sql(f"{label} <> list_transform({label}, lambda item: floor(item))")
    if _WHOLE_NUMBER.fullmatch(item_type) or (
        item_type == "DOUBLE" and not source.has_row(has_fraction)
    ):
        _check_are_no_flags(source, column)
        return "INTEGER" if item_type == "INTEGER" else "BIGINT"
    is_mixed = item_type == "JSON" and source.has_row(Sql(f"len({label}) > 0"))
    if is_mixed or item_type.endswith("]") or not _TEXT.fullmatch(item_type):
        pick = f" Pick one key in a query: list_transform({label}, lambda item: item.KEY)."
        advice = pick if item_type.startswith("STRUCT") else ""
        raise SourceError(
            f"Column {quoted(column)} of {source.description} holds lists of {item_type}. The "
            f"labels in a list must be all text or all whole numbers.{advice}"
        )
    return "VARCHAR"


def _check_are_no_flags(source: Source, column: str) -> None:
    label = syntax.name(column)
    has_others = source.has_row(Sql(f"list_min({label}) < 0 OR list_max({label}) > 1"))
    if not has_others and source.has_row(Sql(f"len({label}) > 2")):
        raise SourceError(
            f"Column {quoted(column)} of {source.description} holds flags, such as [0, 1, 0]. "
            "Make each a list of the labels that apply."
        )


def _from_cells(source: Source, column: str, separator: str | None) -> Sql:
    """A cell holds a list as some program wrote it, labels with a separator, or one label."""
    label = syntax.name(column)
    cell = syntax.cast(label, "VARCHAR")
    is_sure = not source.has_row(Sql(f"NOT {syntax.call('regexp_full_match', cell, _BRACKETED)}"))
    written = Renderer().expression("multi_label/written_list", cell=cell, is_sure=is_sure)
    is_doubtful = Sql(f"regexp_matches({cell}, '[,;|]') AND {written} IS NULL")
    if separator is None and source.has_row(is_doubtful):
        raise SourceError(
            f"Column {quoted(column)} of {source.description} has a text with , ; or | in it, which "
            f"may be several labels. Make the column lists, or train with {arg('label_separator')}."
        )
    is_typed = source.is_typed_text or separator is not None
    return syntax.call(
        "coalesce",
        _listed(label=written, separator=None, is_typed=is_typed),
        _listed(label=label, separator=separator, is_typed=is_typed),
    )
