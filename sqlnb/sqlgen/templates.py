"""Parses each file of sql/ once, into SQL with holes. sql/README.md describes the conventions."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from sqlnb.resources import SQL_FOLDER
from sqlnb.sqlgen import choices
from sqlnb.sqlgen.dialects import dialect, spelled_functions
from sqlnb.sqlgen.lazy import exp
from sqlnb.sqlgen.syntax import generate, parse

OPTION = "option."
_MARK = "\0"
_FOLDERS = ("engine", *(path.name for path in SQL_FOLDER.iterdir() if path.is_dir()))
# The renderer knows an input by its bare name, and `each.node` as the option "each_node".
_PREFIXES = {"input": "", "option": OPTION, "this": OPTION, "each": f"{OPTION}each_"}


@dataclass(frozen=True)
class Input:
    """`$name`, `input.name` or `option.name`, or a call such as `each.node(...)`."""

    name: str
    arguments: tuple[Template, ...] | None = None


@dataclass(frozen=True)
class Call:
    """`folder.file(...)`."""

    file: str
    arguments: tuple[Template, ...]
    is_table: bool


@dataclass(frozen=True)
class ModelTable:
    """`model.name`."""

    name: str


Hole = Input | Call | ModelTable
Template = tuple[str | Hole, ...]


@dataclass(frozen=True)
class Step:
    """One column of an expression file. Later columns refer to it by name."""

    name: str
    variable: str
    template: Template
    is_reused: bool


@cache
def locate(file: str, engine: str) -> str:
    """An engine's own version of a file, if it has one. Those in "engine/" have no other."""
    folders = [engine, *dialect(engine).fallbacks]
    own = (f"engines/{folder}/{file.removeprefix('engine/')}" for folder in folders)
    return next((path for path in own if (SQL_FOLDER / f"{path}.sql").exists()), file)


@cache
def text(file: str) -> str:
    return (SQL_FOLDER / f"{file}.sql").read_text(encoding="utf-8")


@cache
def parameters(file: str) -> tuple[str, ...]:
    """The inputs that a file's header declares, in the order in which a call passes them."""
    header = re.search(r"^-- Takes: (.*)", text(file), re.MULTILINE)
    return tuple(header[1].split(", ")) if header else ()


@cache
def flags(file: str) -> frozenset[str]:
    return frozenset().union(*map(choices.flags, _parse(file)))


@cache
def is_expression(file: str) -> bool:
    tree = _parse(file)[0]
    return isinstance(tree, exp.Select) and not (tree.ctes or tree.args.get("from_"))


@cache
def statements(file: str, set_flags: frozenset[str]) -> tuple[Template, ...]:
    return tuple(map(_template, _trees(file, set_flags)))


@cache
def definitions(file: str, set_flags: frozenset[str]) -> tuple[tuple[str, str, Template, str], ...]:
    """The kind, the name, the query and the comment of each CREATE in a file."""
    return tuple(
        (
            tree.args["kind"],
            tree.this.name,
            _template(tree.expression),
            "\n".join(line for line in tree.comments or [] if not line.startswith(" Takes: ")),
        )
        for tree in _trees(file, set_flags)
    )


@cache
def steps(file: str, set_flags: frozenset[str]) -> tuple[Step, ...]:
    """The last column of a file's SELECT, after those of the others that it needs."""
    (select,) = _trees(file, set_flags)
    needed: list[tuple[exp.Expr, bool]] = []
    for column in reversed(select.expressions):
        uses = [
            use
            for later, _ in needed
            for use in later.find_all(exp.Column)
            if use.parts[0].name == column.alias
        ]
        is_reused = len(uses) > 1 or any(use.find_ancestor(exp.Lambda) for use in uses)
        for use in uses:
            step = exp.Placeholder(this=f"step.{column.alias}")
            use.replace(exp.Dot(this=step, expression=use.this) if use.table else step)
        if uses or not needed:
            needed.append((column, is_reused))
    return tuple(
        Step(f"step.{column.alias}", _private(file, column.alias), _operand(column.this), is_reused)
        for column, is_reused in reversed(needed)
    )


@cache
def _parse(file: str) -> list[exp.Expr]:
    # Older versions of sqlglot take `$a[$` for the start of a string, unless it holds a space.
    trees = parse(re.sub(r"\$[a-z_]+(?=\S*\$)", r"\g<0> ", text(file)), spelled_functions())
    for tree in trees:
        for column in list(tree.find_all(exp.Column)):
            if column.table in _PREFIXES:
                column.replace(exp.Placeholder(this=_PREFIXES[column.table] + column.name))
        # Without ASC, the setting default_order would decide.
        for key in tree.find_all(exp.Ordered):
            key.set("desc", bool(key.args.get("desc")))
    return trees


def _trees(file: str, set_flags: frozenset[str]) -> list[exp.Expr]:
    trees = [tree.copy() for tree in _parse(file)]
    for tree in trees:
        choices.decide(tree, set_flags)
        _rename_ctes(tree, file)
        _rename_lambda_parameters(tree, file)
    return trees


def _private(file: str, name: str) -> str:
    """A name that neither a user nor another file has, so that nesting captures nothing."""
    return f"_{PurePosixPath(file).name}_{name}"


def _rename_ctes(tree: exp.Expr, file: str) -> None:
    private = {cte.alias: _private(file, cte.alias) for cte in tree.find_all(exp.CTE)}
    for cte in tree.find_all(exp.CTE):
        cte.args["alias"].set("this", exp.to_identifier(private[cte.alias]))
    for table in list(tree.find_all(exp.Table)):
        if not table.db and table.name in private:
            table.set("alias", exp.TableAlias(this=exp.to_identifier(table.alias_or_name)))
            table.set("this", exp.to_identifier(private[table.name]))
    for column in list(tree.find_all(exp.Column)):
        call = column.parent.parent if isinstance(column.parent, exp.Paren) else column.parent
        is_argument = isinstance(call, exp.Anonymous) and call.parent and _path(call.parent)
        if column.name in private and not column.table and is_argument:
            column.replace(exp.var(private[column.name]))


def _rename_lambda_parameters(tree: exp.Expr, file: str) -> None:
    for function in tree.find_all(exp.Lambda):
        names = {parameter.name for parameter in function.expressions}
        for identifier in function.find_all(exp.Identifier):
            is_field = (type(identifier.parent), identifier.arg_key) in (
                (exp.Dot, "expression"),
                (exp.PropertyEQ, "this"),
            )
            if identifier.name in names and not is_field:
                identifier.set("this", _private(file, identifier.name))


def _path(node: exp.Expr) -> list[str] | None:
    """The parts of the name in a call that the renderer carries out."""
    match node:
        case exp.Table(this=exp.Anonymous() as function):
            parts = [*filter(None, (node.catalog, node.db)), function.name]
        case exp.Dot(expression=exp.Anonymous() as function):
            parts = [*(part.name for part in node.this.find_all(exp.Identifier)), function.name]
        case _:
            return None
    return parts if parts[0] in ("either", "input", "each", *_FOLDERS) else None


def _operand(tree: exp.Expr) -> Template:
    """A template that keeps its meaning beside any operator."""
    return ("(", *_template(tree), ")") if choices.is_open(tree) else _template(tree)


def _template(tree: exp.Expr) -> Template:
    holes: list[Template] = []

    def cut(node: exp.Expr) -> exp.Expr:
        if not (hole := _hole(node)):
            return node
        holes.append(hole)
        mark = exp.var(f"{_MARK}{len(holes) - 1}{_MARK}")
        return _table_at(mark, node) if isinstance(node, exp.Table) else mark

    pieces = generate(tree.transform(cut)).split(_MARK)
    filled = (holes[int(piece)] if i % 2 else (piece,) for i, piece in enumerate(pieces) if piece)
    return tuple(piece for template in filled for piece in template)


def _table_at(mark: exp.Var, table: exp.Table) -> exp.Table:
    """The table's stand-in, which a query still knows by the table's own name."""
    alias = table.args.get("alias")
    if not alias and isinstance(table.parent, exp.From | exp.Join):
        alias = exp.TableAlias(this=exp.to_identifier(table.this.name))
    return exp.Table(this=mark, alias=alias)


def _hole(node: exp.Expr) -> Template | None:
    match node:
        case exp.Placeholder() | exp.Table(db="input", this=exp.Identifier()):
            return (Input(node.name),)
        case exp.Table(db="model") | exp.Column(table="model"):
            return (ModelTable(node.name),)
    if not (path := _path(node)):
        return None
    is_table = isinstance(node, exp.Table)
    arguments = tuple(map(_operand, (node.this if is_table else node.expression).expressions))
    if path == ["either"]:
        return arguments[0]
    if path[0] in _FOLDERS:
        return (Call("/".join(path), arguments, is_table),)
    return (Input(_PREFIXES[path[0]] + path[1], arguments),)
