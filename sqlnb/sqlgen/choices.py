"""Decides the `CASE WHEN option.flag` of a file before it is rendered, so no dead branch is left."""

from __future__ import annotations

from collections.abc import Container

from sqlnb.sqlgen.lazy import exp

# After the name of a flag that only the running statement knows, and whose CASE therefore stays.
UNDECIDED = "?"


def flags(tree: exp.Expr) -> set[str]:
    """The options and inputs that stand alone as a condition."""
    conditions = (branch.this for case in tree.find_all(exp.Case) for branch in case.args["ifs"])
    return {found.name for found in conditions if isinstance(found, exp.Placeholder)}


def decide(tree: exp.Expr, set_flags: Container[str]) -> None:
    # Children come before their parents.
    for case in reversed([case for case in tree.find_all(exp.Case) if not case.this]):
        branches, result = [], case.args.get("default")
        for branch in case.args["ifs"]:
            if branch.this == exp.false():
                continue
            if not isinstance(branch.this, exp.Placeholder):
                branches.append(branch)
            elif (undecided := branch.this.name + UNDECIDED) in set_flags:
                branch.this.set("this", undecided)
                branches.append(branch)
            elif branch.this.name in set_flags:
                result = branch.args["true"]
                break
        if branches and isinstance(case.parent, exp.Anonymous) and case.parent.name == "either":
            case.replace(_either(branches[0], result))
        elif branches:
            case.set("ifs", branches)
            case.set("default", result)
        elif result is None:
            _leave_out(case)
        else:
            _put(result, case)
    while unused := [cte for cte in tree.find_all(exp.CTE) if not _is_read(cte, tree)]:
        clause = unused[0].parent
        (unused[0] if clause and len(clause.expressions) > 1 else clause or unused[0]).pop()


def is_open(node: exp.Expr | None) -> bool:
    """Whether an expression has an operator on its outside."""
    if isinstance(node, exp.Connector | exp.Collate):
        return True
    is_closed = isinstance(node, exp.Dot | exp.Paren | exp.Func | exp.PropertyEQ)
    return isinstance(node, exp.Binary | exp.Unary | exp.Predicate) and not is_closed


def _either(branch: exp.Expr, otherwise: exp.Expr | None) -> exp.Expr:
    """A choice between two CTEs that the statement makes: the rows of both, of which one has none."""
    assert otherwise, "A choice between tables needs an ELSE."
    taken = exp.select("*").from_(branch.args["true"].name).where(branch.this)
    return taken.union(
        exp.select("*").from_(otherwise.name).where(exp.not_(branch.this)), distinct=False
    ).subquery()


def _leave_out(case: exp.Expr) -> None:
    """With no branch taken, a column, a field or an item of a list is not there at all."""
    match case.parent:
        case exp.Alias() | exp.PropertyEQ() as named:
            named.pop()
        case exp.Array() | exp.Select():
            case.pop()
        case _:
            case.replace(exp.null())


def _put(result: exp.Expr, case: exp.Expr) -> None:
    """Put a result in the place of its CASE. One that changes nothing goes with its operator."""
    parent = case.parent
    constant = result.sql() if isinstance(result, exp.Boolean | exp.Literal) else None
    match parent, constant:
        case (exp.Where() as clause, "TRUE") | (exp.Join(side="LEFT") as clause, "FALSE"):
            clause.pop()
        case (exp.And(), "TRUE") | (exp.Or(), "FALSE") | (exp.Add(), "0") | (exp.Mul(), "1"):
            assert isinstance(parent, exp.Binary)
            _put(parent.right if case is parent.left else parent.left, parent)
        case (exp.Div() as quotient, "1") if case is quotient.right:
            _put(quotient.left, quotient)
        case _:
            is_operand = is_open(parent) or isinstance(parent, exp.Bracket | exp.Dot)
            case.replace(exp.Paren(this=result) if is_operand and is_open(result) else result)


def _is_read(cte: exp.CTE, tree: exp.Expr) -> bool:
    return any(
        found.name == cte.alias and not (found.args.get("db") or found.args.get("table"))
        for found in tree.find_all(exp.Table, exp.Column)
    )
