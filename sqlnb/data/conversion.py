"""Gives a source's labels and ids the types that a model or a table already has for them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from unicodedata import normalize

from sqlnb.data.sources import Source
from sqlnb.errors import SourceError, quoted
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql

# The type in which to read each column whose own type will not do.
Casts = Mapping[str, str]

# A program spells its labels one way throughout, so this many rows show how.
_SAMPLE_ROWS = 10_000


def read_as(source: Source, column: str, casts: Casts) -> Sql:
    if column not in casts:
        return syntax.name(column)
    return source.database.renderer.expression(
        "count/convert",
        value=syntax.name(column),
        like=syntax.cast(None, casts[column]),
        try_cast_of=lambda text: Sql(f"TRY_{syntax.cast(text, casts[column])}"),
    )


def casts_to(source: Source, types: Mapping[str, str]) -> dict[str, str]:
    """The casts that bring columns to these types, once it is sure that they lose nothing."""
    casts = {column: wanted for column, wanted in types.items() if source.types[column] != wanted}
    for column, wanted in casts.items():
        query = source.database.renderer.query(
            "count/misfit",
            source=source.sql,
            column=syntax.name(column),
            conversion=read_as(source, column, casts),
        )
        for row in source.database.rows(query):
            raise SourceError(
                f"Column {quoted(column)} holds {quoted(row['value'])}, which does not fit the stored type "
                f"{wanted}."
            )
    return casts


def label_types(source: Source, schema: Schema, label: tuple[str, ...]) -> dict[str, str]:
    """The type of each of a model's levels, by the source's column for it."""
    stored = _levels(schema, label)
    return dict(zip(label, source.database.column_types(stored).values(), strict=True))


def label_casts(source: Source, schema: Schema, columns: Columns) -> dict[str, str]:
    """An ENUM has no room for a new label, so it is left to widen."""
    types = label_types(source, schema, columns.label)
    closed = {column: to for column, to in types.items() if not to.startswith("ENUM")}
    casts = casts_to(source.with_labels(columns.label), closed)
    check_spellings(source, schema, columns.label)
    return casts


def plain_spelling(label: str) -> str:
    """A label without what people and programs vary: 1.0 and TRUE are 1, and " Fee." is fee."""
    plain = "".join(normalize("NFKC", label).casefold().split()).rstrip(".")
    return {"true": "1", "false": "0"}.get(plain) or re.sub(r"^(-?\d+)[.,]0+$", r"\1", plain)


def check_spellings(source: Source, schema: Schema, label: tuple[str, ...]) -> None:
    """Refuse rows that have a class of the model only in another spelling."""
    source, rows = source.with_labels(label), source.database.rows
    stored = _levels(schema, label)
    for column, (level, to) in zip(
        label, source.database.column_types(stored).items(), strict=True
    ):
        if to == "VARCHAR[]" and source.holds_lists(column):
            text = syntax.call("unnest", syntax.cast(syntax.name(column), to))
            known = {item for row in rows(stored) for item in row[level]}
        elif to == "VARCHAR" or to.startswith("ENUM"):
            text = syntax.cast(read_as(source, column, {column: "VARCHAR"}), "VARCHAR")
            known = {str(row[level]) for row in rows(stored)}
        else:
            continue
        given = statements.select(syntax.aliased({"label": text}), source.sql)
        sample = Sql(
            f"(SELECT DISTINCT label FROM (SELECT * FROM {given} LIMIT {_SAMPLE_ROWS}) AS head)"
        )
        seen = {row["label"] for row in rows(sample)} - {None}
        unused = {plain_spelling(name): name for name in sorted(known - seen)}
        for new in sorted(seen - known):
            old = unused.get(plain_spelling(new))
            if old and not replace(source, sql=given).has_row(Sql(f"label = {syntax.value(old)}")):
                raise SourceError(
                    f"Column {quoted(column)} of {source.description} has the label {quoted(new)} "
                    f"where the model has {quoted(old)}. Spell its labels as the model does."
                )


def id_casts(source: Source, schema: Schema, column: str) -> dict[str, str]:
    stored = source.database.column_types(schema.member("kept_documents"))
    return casts_to(source, {column: stored["doc"]})


def _levels(schema: Schema, label: tuple[str, ...]) -> Sql:
    levels = Sql("label.*" if len(label) > 1 else "label")
    return statements.select(levels, schema.member("observed_classes"))
