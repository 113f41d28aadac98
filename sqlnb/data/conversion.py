"""Gives a source's labels and ids the types that a model or a table already has for them."""

from collections.abc import Mapping

from sqlnb.data.sources import Source
from sqlnb.errors import SourceError, quoted
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# The type in which to read each column whose own type will not do.
Casts = Mapping[str, str]


def read_as(source: Source, column: str, casts: Casts) -> Sql:
    if column not in casts:
        return syntax.name(column)
    return _renderer(source).expression(
        "count/convert",
        value=syntax.name(column),
        like=syntax.cast(None, casts[column]),
        try_cast_of=lambda text: Sql(f"TRY_{syntax.cast(text, casts[column])}"),
    )


def casts_to(source: Source, types: Mapping[str, str]) -> dict[str, str]:
    """The casts that bring columns to these types, once it is sure that they lose nothing."""
    casts = {column: wanted for column, wanted in types.items() if source.types[column] != wanted}
    for column, wanted in casts.items():
        query = _renderer(source).query(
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
    levels = Sql("unnest(label)" if len(label) > 1 else "label")
    stored = statements.select(levels, schema.member("observed_classes"))
    return dict(zip(label, source.database.column_types(stored).values(), strict=True))


def label_casts(source: Source, schema: Schema, columns: Columns) -> dict[str, str]:
    """An ENUM has no room for a new label, so it is left to widen."""
    types = label_types(source, schema, columns.label)
    closed = {column: to for column, to in types.items() if not to.startswith("ENUM")}
    return casts_to(source.with_labels(columns.label), closed)


def id_casts(source: Source, schema: Schema, column: str) -> dict[str, str]:
    stored = source.database.column_types(schema.member("kept_documents"))
    return casts_to(source, {column: stored["doc"]})


def _renderer(source: Source) -> Renderer:
    renderer = source.database.renderer
    return renderer.given(is_blank=renderer.function("count/is_blank", "label"))
