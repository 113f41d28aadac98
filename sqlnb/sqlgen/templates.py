"""Parses each file of sql/ once, into SQL with holes. sql/README.md describes the conventions."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from sqlnb.resources import SQL_FOLDER
from sqlnb.sqlgen.dialects import spelled_functions
from sqlnb.sqlgen.lazy import exp
from sqlnb.sqlgen.syntax import DIALECT, generate, parse

_MARK = "\0"


@dataclass(frozen=True)
class Input:
    """`$name` or `input.name`, or a call `input.name(...)`."""

    name: str
    arguments: tuple[Template, ...] | None = None


@dataclass(frozen=True)
class ModelTable:
    """`model.name`. A view must not name its database, which takes the name of its file."""

    name: str
    is_in_view: bool


@dataclass(frozen=True)
class Choice:
    """`CASE WHEN $flag THEN ... ELSE ... END`, of which only one branch is rendered."""

    flag: str
    if_set: Template
    if_unset: Template


Hole = Input | ModelTable | Choice
Template = tuple[str | Hole, ...]


@dataclass(frozen=True)
class Step:
    """One column of an expression file. Later columns refer to it by name."""

    name: str
    variable: str
    template: Template
    is_reused: bool


@cache
def statements(file: str) -> tuple[Template, ...]:
    return tuple(map(_template, _parse(file)))


@cache
def definitions(file: str) -> tuple[tuple[str, str, Template, str], ...]:
    """The kind, the name, the query and the comment of each CREATE in a file."""
    return tuple(
        (
            tree.args["kind"],
            tree.this.name,
            _template(tree.expression),
            "\n".join(tree.comments or []),
        )
        for tree in _parse(file)
    )


@cache
def locate(file: str, engine: str) -> str:
    """An engine's own version of a file, if it has one. Those in "engine/" have no other."""
    folders = [engine] if engine == DIALECT else [engine, "warehouse"]
    own = (f"engines/{folder}/{file.removeprefix('engine/')}" for folder in folders)
    return next((path for path in own if (SQL_FOLDER / f"{path}.sql").exists()), file)


@cache
def steps(file: str) -> tuple[Step, ...]:
    (select,) = _parse(file)
    columns = list(select.expressions)
    found = []
    for position, column in enumerate(columns, start=1):
        uses = [
            use
            for later in columns[position:]
            for use in later.find_all(exp.Column)
            if use.parts[0].name == column.alias
        ]
        is_reused = len(uses) > 1 or any(use.find_ancestor(exp.Lambda) for use in uses)
        for use in uses:
            placeholder = exp.Placeholder(this=column.alias)
            use.replace(
                exp.Dot(this=placeholder, expression=use.this) if use.table else placeholder
            )
        variable = _private(file, column.alias)
        found.append(Step(column.alias, variable, _operand(column.this), is_reused))
    return tuple(found)


@cache
def text(file: str) -> str:
    return (SQL_FOLDER / f"{file}.sql").read_text(encoding="utf-8")


def _parse(file: str) -> list[exp.Expr]:
    trees = parse(text(file), spelled_functions())
    for tree in trees:
        _rename_ctes(tree, file)
        _rename_lambda_parameters(tree, file)
        # Without ASC, the setting default_order would decide.
        for key in tree.find_all(exp.Ordered):
            key.set("desc", bool(key.args.get("desc")))
        if isinstance(tree, exp.Create) and tree.kind == "VIEW":
            for table in tree.expression.find_all(exp.Table):
                table.meta["is_in_view"] = True
    return trees


def _private(file: str, name: str) -> str:
    """A name that neither a user nor another file has, so that nesting captures nothing."""
    return f"sqlnb_{PurePosixPath(file).name}_{name}"


def _rename_ctes(tree: exp.Expr, file: str) -> None:
    private = {cte.alias: _private(file, cte.alias) for cte in tree.find_all(exp.CTE)}
    for cte in tree.find_all(exp.CTE):
        cte.args["alias"].set("this", exp.to_identifier(private[cte.alias]))
    for table in list(tree.find_all(exp.Table)):
        if not table.db and table.name in private:
            table.set("alias", exp.TableAlias(this=exp.to_identifier(table.alias_or_name)))
            table.set("this", exp.to_identifier(private[table.name]))
    for column in list(tree.find_all(exp.Column)):
        if column.name in private and _is_input_call(column.parent):
            column.replace(exp.var(private[column.name]))


def _is_input_call(node: exp.Expr | None) -> bool:
    match node and node.parent:
        case exp.Table(db="input") | exp.Dot(this=exp.Identifier(name="input")):
            return isinstance(node, exp.Anonymous)
    return False


def _rename_lambda_parameters(tree: exp.Expr, file: str) -> None:
    for function in tree.find_all(exp.Lambda):
        parameters = {parameter.name for parameter in function.expressions}
        for identifier in function.find_all(exp.Identifier):
            is_field = (type(identifier.parent), identifier.arg_key) in (
                (exp.Dot, "expression"),
                (exp.PropertyEQ, "this"),
            )
            if identifier.name in parameters and not is_field:
                identifier.set("this", _private(file, identifier.name))


def _operand(tree: exp.Expr) -> Template:
    """A template that keeps its meaning beside any operator."""
    is_open = isinstance(tree, exp.Binary | exp.Unary | exp.Predicate)
    is_closed = isinstance(tree, exp.Dot | exp.Paren | exp.Func) and not isinstance(
        tree, exp.Connector
    )
    return ("(", *_template(tree), ")") if is_open and not is_closed else _template(tree)


def _template(tree: exp.Expr) -> Template:
    holes: list[Hole] = []

    def cut(node: exp.Expr) -> exp.Expr:
        if not (hole := _hole(node)):
            return node
        holes.append(hole)
        mark = exp.var(f"{_MARK}{len(holes) - 1}{_MARK}")
        return _table_at(mark, node) if isinstance(node, exp.Table) else mark

    pieces = generate(tree.transform(cut)).split(_MARK)
    return tuple(holes[int(piece)] if i % 2 else piece for i, piece in enumerate(pieces) if piece)


def _table_at(mark: exp.Var, table: exp.Table) -> exp.Table:
    """The table's stand-in, which a query still knows by the table's own name."""
    alias = table.args.get("alias")
    if not alias and isinstance(table.parent, exp.From | exp.Join):
        alias = exp.TableAlias(this=exp.to_identifier(table.this.name))
    return exp.Table(this=mark, alias=alias)


def _hole(node: exp.Expr) -> Hole | None:
    match node:
        case exp.Placeholder():
            return Input(node.name)
        case exp.Table(db="model"):
            return ModelTable(node.name, node.meta.get("is_in_view", False))
        case exp.Table(db="input", this=exp.Anonymous() as function):
            return _call(function)
        case exp.Table(db="input"):
            return Input(node.name)
        case exp.Dot(this=exp.Identifier(name="input"), expression=exp.Anonymous() as function):
            return _call(function)
        case exp.Case(this=None) if isinstance(node.args["ifs"][0].this, exp.Placeholder):
            return _choice(node)
    return None


def _call(function: exp.Anonymous) -> Input:
    return Input(function.name, tuple(map(_argument, function.expressions)))


def _argument(node: exp.Expr) -> Template:
    """`name := value` is how a call passes a column with its name."""
    is_named = isinstance(node, exp.PropertyEQ)
    return _operand(node.expression.as_(node.name) if is_named else node)


def _choice(case: exp.Case) -> Choice:
    first, *others = case.args["ifs"]
    default = case.args.get("default") or exp.null()
    rest = exp.Case(ifs=others, default=default) if others else default
    return Choice(first.this.name, _operand(first.args["true"]), _operand(rest))
