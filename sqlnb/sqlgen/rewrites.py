"""Turns the DuckDB syntax that sqlglot cannot translate into plain calls and standard SQL.

`list[2]` becomes `item_at(list, 2)`, for example, which each engine then spells in its own way.
"""

from collections.abc import Sequence
from functools import partial, reduce

from sqlglot import exp


def _call(name: str, *arguments: exp.Expr) -> exp.Anonymous:
    return exp.Anonymous(this=name, expressions=list(arguments))


def name_of(node: exp.Expr) -> str | None:
    """The name of a plain call. That of a model's function is quoted."""
    return node.this if isinstance(node, exp.Anonymous) and isinstance(node.this, str) else None


def portable_form(node: exp.Expr) -> exp.Expr:
    """A piece of syntax as the call that stands for it."""
    match node:
        case exp.Array() if not any(isinstance(item, exp.Select) for item in node.expressions):
            return _call("list_value", *node.expressions)
        case exp.Struct():
            pairs = ((exp.Literal.string(pair.name), pair.expression) for pair in node.expressions)
            return _call("struct_pack", *(item for pair in pairs for item in pair))
        case exp.Bracket():
            return _subscript(node.this, node.expressions[0])
        case exp.Collate():
            # `as_text` gives text the collation that it needs.
            return node.left
        case exp.IntDiv():
            return _call("divide", node.left, node.right)
        case exp.DPipe() if node.left.unnest().is_string and node.right.unnest().is_string:
            return exp.Literal.string(node.left.unnest().name + node.right.unnest().name)
        case exp.Cast() if node.to.is_type("text", "varchar"):
            return _call("as_text", node.this)
        case exp.TryCast():
            return _call("try_as", node.this, node.to)
        case exp.Union() if node.args.get("by_name"):
            return _by_position(node)
        case exp.Filter(parent=exp.Window()):
            return _without_filter(node.this, node.expression.this)
        case exp.Case():
            return _failing(node)
        case exp.Anonymous() if name := name_of(node):
            return _flattened(name, node.expressions) or node
    return node


def unnest_as_join(node: exp.Expr) -> exp.Expr:
    """SELECT unnest(list), for an engine that unnests only in FROM. The steps that lead to the list
    are joined too: Trino's time to plan a lambda multiplies with each one around it."""
    if not (isinstance(node, exp.Explode) and (select := node.parent_select)):
        return node

    def join(rows: exp.Expr) -> None:
        if select.args.get("from_"):
            select.append("joins", exp.Join(this=rows, kind="CROSS"))
        else:
            select.set("from_", exp.From(this=rows))

    def after_steps(value: exp.Expr) -> exp.Expr:
        if name_of(value.unnest()) != "let":
            return value
        step, name, _, result = value.unnest().expressions
        join(_call("bound", after_steps(step), name))
        return after_steps(result)

    join(_call("unnested", after_steps(node.this), exp.column("sqlnb_element")))
    return exp.column("sqlnb_element")


def _subscript(items: exp.Expr, index: exp.Expr) -> exp.Expr:
    if isinstance(index, exp.Slice):
        last = index.expression or exp.Literal.number(2**31 - 2)
        return _call("slice", items, index.this or exp.Literal.number(1), last)
    # This is how renderer.py computes a step only once.
    if name_of(items) == "list_transform" and name_of(items.expressions[0]) == "list_value":
        listed, *function = items.expressions
        return _step(*listed.expressions, *function)
    return _call("item_at", items.unnest(), index)


def _step(value: exp.Expr, name: exp.Expr, position: exp.Expr, result: exp.Expr) -> exp.Expr:
    """A column needs no other name. In PostgreSQL that takes a subquery, which stops a parallel plan."""
    if not (isinstance(column := value.unnest(), exp.Column) and column.this.args.get("quoted")):
        return _call("let", value, name, position, result)
    result = exp.paren(result, copy=False)
    for use in [use for use in result.find_all(exp.Identifier) if use == name]:
        is_whole = isinstance(use.parent, exp.Column) and not use.parent.table
        (use.parent if use.parent and is_whole else use).replace(column.copy())
    return result


def _flattened(name: str, arguments: Sequence[exp.Expr]) -> exp.Expr | None:
    """The same call with no lambda, ORDER BY or list of lists in it, or else its constant value."""
    match arguments:
        case [items, exp.Lambda() as function]:
            item, *rest = function.expressions
            position = rest[0] if rest else _optional(exp.to_identifier(f"{item.name}_position"))
            body = exp.paren(function.this, copy=False)
            for use in [use for use in body.find_all(exp.Identifier) if use == position]:
                use.replace(_call("position", use.copy()))
            return _call(name, items, item, position, body.this)
        case [text, exp.Literal(this="") as separator] if name == "string_split":
            return _call(name, text, _optional(separator))
        case [exp.Order() as order] if name == "list":
            assert not any(key.args.get("desc") for key in order.expressions)
            return _call("sorted_list", order.this, *(key.this for key in order.expressions))
        case [exp.Literal() as code] if name == "chr":
            return exp.Literal.string(chr(int(code.name)))
        case [lists] if name == "flatten" and name_of(lists) == "list_transform":
            return _call("flat_map", *lists.expressions)
        case [lists] if name == "flatten":
            parts: list[exp.Expr] = lists.expressions
            return reduce(partial(_call, "list_concat"), parts)
    return None


def _without_filter(aggregate: exp.Expr, condition: exp.Expr) -> exp.Expr:
    """Spark and Trino have no FILTER before OVER."""
    (value,) = aggregate.iter_expressions()
    value.replace(exp.case().when(condition, "1" if value.is_star else value))
    return aggregate


def _optional(argument: exp.Expr) -> exp.Expr:
    """An argument that an engine's spelling may do without."""
    argument.meta["is_optional"] = True
    return argument


def _failing(case: exp.Case) -> exp.Case:
    """error() has any type that is wanted. `fail_if` is a boolean, so it moves into the condition."""
    for branch in case.args["ifs"]:
        if name_of(result := branch.args["true"]) == "error":
            branch.set("this", _call("fail_if", branch.this, *result.expressions))
            branch.set("true", exp.null())
    return case


def _by_position(union: exp.Union) -> exp.Expr:
    """UNION ALL BY NAME as a plain one, whose sides have NULL for each other's columns."""
    sides = [(side, _columns(side)) for side in (union.left, union.right)]
    names = dict.fromkeys(name for _, own in sides for name in own)
    left, right = (
        exp.select(*(name if name in own else exp.null().as_(name) for name in names)).from_(
            side.subquery(), copy=False
        )
        for side, own in sides
    )
    return exp.Union(this=left, expression=right, distinct=False, with_=union.args.get("with_"))


def _columns(query: exp.Expr) -> list[str]:
    match query:
        case exp.Subquery() | exp.Union():
            return _columns(query.this)
        case exp.Select() if query.is_star:
            return _columns(query.args["from_"].this)
    assert isinstance(query, exp.Select), "A side of UNION ALL BY NAME must list its columns."
    return query.named_selects
