"""The second stage: from a model's stored counts to everything else in its schema."""

from sqlnb import statements, syntax
from sqlnb.plans.context import number_map, renderer_for
from sqlnb.plans.macros import Macros
from sqlnb.plans.scoring import Size
from sqlnb.rendering import Renderer
from sqlnb.schema import DERIVED_TABLES, VIEWS, Schema
from sqlnb.settings import Settings
from sqlnb.syntax import Sql


def demolish(schema: Schema) -> list[Sql]:
    """Drop the derived tables and views."""
    return [
        *(statements.drop("VIEW", schema.member(view)) for view in VIEWS),
        *(statements.drop("TABLE", schema.member(table)) for table in DERIVED_TABLES),
    ]


def unweigh(schema: Schema) -> list[Sql]:
    """Drop only what `weigh` makes."""
    return [
        statements.drop("VIEW", schema.member("likelihoods")),
        *(
            statements.drop("TABLE", schema.member(name))
            for name in ("node_weights", "term_weights")
        ),
    ]


def arrange(schema: Schema, settings: Settings) -> list[Sql]:
    """Derive the vocabulary and the classes."""
    renderer = renderer_for(schema, settings)
    vocabulary = renderer.query(
        "weigh/vocabulary",
        observed_terms=schema.member("observed_terms"),
        observed_classes=schema.member("observed_classes"),
    )
    return [
        statements.create_table(schema.member("vocabulary"), vocabulary),
        *renderer.script(
            "weigh/classes",
            **levels(settings),
            sort_key=renderer.function("weigh/sort_key", "label"),
            given_priors=given_priors(renderer, settings, schema.member("leaves")),
        ),
    ]


def weigh(schema: Schema, settings: Settings) -> list[Sql]:
    """Derive the weights, once the model is arranged."""
    renderer = renderer_for(schema, settings)
    in_view = renderer.given(model=schema.relative_member)
    weights = in_view.table_function("weigh/weights", "pairs")
    class_weights = in_view.query("weigh/class_weights", weights=weights)
    return renderer.script(f"weigh/{settings.options.variant}", class_weights=class_weights)


def equip(schema: Schema, settings: Settings, size: Size) -> list[Sql]:
    """Create what users call, with dense weights for it if the model is small enough."""
    renderer = renderer_for(schema, settings)
    dense = renderer.script("fast/dense_weights", **size.columns()) if size.fits_dense else []
    return [
        *renderer.script("weigh/top_terms"),
        *renderer.script("fast/arrays"),
        *dense,
        *(renderer.script("duckdb/index") if size.is_indexed else []),
        *Macros(schema, settings, size).definitions(),
    ]


def given_priors(renderer: Renderer, settings: Settings, labels: Sql) -> Sql:
    return renderer.query("weigh/given", numbers=number_map(settings.options.prior), labels=labels)


def levels(settings: Settings) -> dict[str, object]:
    """The functions that take a stored label apart: its last level, and those above as text."""
    *upper, last = settings.columns.label

    def leaf(label: Sql) -> Sql:
        return syntax.call("struct_extract", label, last) if upper else label

    def parents_of(label: Sql) -> Sql:
        parents = (syntax.call("struct_extract", label, level) for level in upper)
        return syntax.cast([syntax.cast(parent, "VARCHAR") for parent in parents], "VARCHAR[]")

    return {"leaf": leaf, "parents_of": parents_of}
