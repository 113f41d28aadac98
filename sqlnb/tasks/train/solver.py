"""Finds a model's weights. For nbsvm it loops over sql/weigh/svm/, which has all the arithmetic."""

from collections.abc import Iterator, Sequence

from sqlnb.engines.staging import Staging, staged
from sqlnb.engines.traits import Feature
from sqlnb.pipeline import renderer_for, weigh
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.renderer import Definition, Each, Renderer
from sqlnb.sqlgen.syntax import Sql

# Held-out accuracy stops rising after so many passes, which is later among many siblings.
PASSES, _MORE_PASSES, _MANY_SIBLINGS = 6, 10, 25
# A weight is dropped if it is less than this on a document of length 1.
SMALLEST_WEIGHT = 0.01
# Each node is a problem of its own. Solving so many at once bounds the width of every table.
_MOST_COLUMNS = 32
# What the files have a column per node of: `each.y(...)` makes those columns, and `this.y` reads one.
_QUANTITIES = "y a s d e h g v u m r inside outside total mean slope_u slope_e uu ue ee new old"


def weights(
    staging: Staging, schema: Schema, settings: Settings, documents: Sql, doc_terms: Sql
) -> list[Definition]:
    """The tables of weights for a model that has the classes and the vocabulary of these documents."""
    if not settings.options.traits.is_solved:
        return weigh.weights(schema, settings)
    staging.database.traits.require(Feature.SOLVING)
    solved = _solve(staging, renderer_for(schema, settings), documents, doc_terms)
    return weigh.weights(schema, settings, solved)


def _solve(staging: Staging, renderer: Renderer, documents: Sql, doc_terms: Sql) -> Sql:
    query, solved = renderer.query, []
    with staged(staging.database) as work:
        terms = work.table(query("weigh/svm/terms"))
        documents = work.table(query("weigh/svm/documents", documents=documents))
        whole = work.table(
            query("weigh/svm/matrix", documents=documents, terms=terms, doc_terms=doc_terms)
        )
        for family in staging.database.rows(query("weigh/svm/families")):
            parent, nodes = family["parent"], family["nodes"]
            part = query("weigh/svm/part", matrix=whole, documents=documents, parent=parent)
            matrix = work.table(part) if parent else whole
            are_twins = len(nodes) == 2 and not renderer.options["multi_label"]
            twin = nodes.pop() if are_twins else None
            for wide in _with_columns(renderer, nodes):
                state = work.table(
                    wide.query("weigh/svm/start", documents=documents, parent=parent)
                )
                leeway = work.table(wide.query("weigh/svm/leeway", matrix=matrix, state=state))
                fixed = {"matrix": matrix, "leeway": leeway}
                for _ in range(_MORE_PASSES if len(nodes) >= _MANY_SIBLINGS else PASSES):
                    state = work.table(wide.query("weigh/svm/pass", **fixed, state=state))
                weights = wide.query(
                    "weigh/svm/weights",
                    **fixed,
                    state=state,
                    terms=terms,
                    twin=twin,
                    smallest=SMALLEST_WEIGHT,
                )
                solved.append(statements.select_all(staging.table(weights)))
    return statements.union_all(solved)


def _with_columns(renderer: Renderer, nodes: Sequence[int]) -> Iterator[Renderer]:
    names = _QUANTITIES.split()
    for first in range(0, len(nodes), _MOST_COLUMNS):
        scopes = [
            {"node": node, **{name: Sql(f"{name}_{node}") for name in names}}
            for node in nodes[first : first + _MOST_COLUMNS]
        ]
        columns = {f"each_{name}": Each(scopes, alias=name) for name in names}
        yield renderer.given(each_node=Each(scopes), **columns)
