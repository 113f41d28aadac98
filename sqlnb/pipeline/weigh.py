"""The tables and views that follow from a model's counts."""

from sqlnb.pipeline import renderer_for
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen.renderer import Definition, Renderer
from sqlnb.sqlgen.syntax import Sql


def count_tables(counts: Sql) -> dict[str, Sql]:
    """The stored tables, from rows in the shape of count/counts.sql."""
    definitions = Renderer().definitions("store/count_tables", counts=counts)
    return {found.name: found.query for found in definitions}


def classes(schema: Schema, settings: Settings) -> list[Definition]:
    """The vocabulary, the classes and their priors."""
    return renderer_for(schema, settings).definitions("weigh/classes")


def weights(schema: Schema, settings: Settings, solved: Sql | None = None) -> list[Definition]:
    """`solved` has the rows of weigh/svm/weights.sql, for a variant that needs them."""
    return _of_variant(schema, settings, "TABLE", solved)


def views(schema: Schema, settings: Settings) -> list[Definition]:
    shared = renderer_for(schema, settings).definitions("weigh/views")
    return [*shared, *_of_variant(schema, settings, "VIEW")]


def _of_variant(
    schema: Schema, settings: Settings, kind: str, solved: Sql | None = None
) -> list[Definition]:
    file = f"weigh/{settings.options.variant}"
    definitions = renderer_for(schema, settings).definitions(file, solved=solved)
    return [found for found in definitions if found.kind == kind]
