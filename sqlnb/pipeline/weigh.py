"""The second stage: from a model's stored counts to everything else in its schema."""

from functools import partial

from sqlnb.pipeline.context import numbers_by_label, renderer_for
from sqlnb.spec.schema import COUNT_TABLES, Schema
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.renderer import Definition, Renderer
from sqlnb.sqlgen.syntax import Sql


def count_tables(counts: Sql) -> dict[str, Sql]:
    """The stored tables, from rows in the shape of count/counts.sql."""
    return {name: Renderer().query(f"store/{name}", counts=counts) for name in COUNT_TABLES}


def stored_counts(schema: Schema) -> Sql:
    """The reverse of count_tables."""
    classes, terms = map(schema.member, COUNT_TABLES)
    return Renderer().query("count/counts", class_counts=classes, term_counts=terms)


def derive(schema: Schema, settings: Settings) -> list[Definition]:
    top_terms = renderer_for(schema, settings).definitions("weigh/top_terms")
    return [*arrange(schema, settings), *weigh(schema, settings), *top_terms]


def arrange(schema: Schema, settings: Settings) -> list[Definition]:
    """The vocabulary and the classes."""
    renderer = renderer_for(schema, settings)
    vocabulary = renderer.query(
        "weigh/vocabulary",
        observed_terms=schema.member("observed_terms"),
        observed_classes=schema.member("observed_classes"),
    )
    return [
        Definition("TABLE", "vocabulary", vocabulary, " One row per term that the model uses."),
        *renderer.definitions(
            "weigh/classes",
            **levels(settings),
            sort_key=renderer.function("weigh/sort_key", "label"),
            given_priors=numbers_by_label(
                renderer, settings.options.prior, schema.member("leaves")
            ),
        ),
    ]


def weigh(schema: Schema, settings: Settings) -> list[Definition]:
    """The weights, once the model is arranged."""
    renderer = renderer_for(schema, settings)
    in_view = renderer.given(model=schema.relative_member)
    weights = in_view.table_function("weigh/weights", "pairs")
    class_weights = in_view.query("weigh/class_weights", weights=weights)
    return renderer.definitions(f"weigh/{settings.options.variant}", class_weights=class_weights)


def check_counts(schema: Schema, settings: Settings, counts: Sql) -> Sql:
    renderer = renderer_for(schema, settings)
    return renderer.query(
        "store/check_counts",
        counts=counts,
        **levels(settings),
        given_priors=lambda labels: numbers_by_label(renderer, settings.options.prior, labels),
        vocabulary=renderer.table_function(
            "weigh/vocabulary", "observed_terms", "observed_classes"
        ),
    )


def levels(settings: Settings) -> dict[str, object]:
    """The functions that take a stored label apart: its last level, and those above as text."""
    upper = settings.columns.label[:-1]

    def parents_of(label: Sql) -> Sql:
        parents = (syntax.call("struct_extract", label, level) for level in upper)
        return syntax.cast([syntax.cast(parent, "VARCHAR") for parent in parents], "VARCHAR[]")

    return {"leaf": partial(leaf, columns=settings.columns), "parents_of": parents_of}


def leaf(label: Sql, columns: Columns) -> Sql:
    """The last level of a stored label."""
    return (
        syntax.call("struct_extract", label, columns.label[-1]) if columns.is_hierarchy else label
    )
