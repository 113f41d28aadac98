"""Translates a finished DuckDB statement for another engine.

sqlglot does most of it. The calls that sql/engines/<name>/dialect.toml lists are spelled as it says.
"""

import re
from dataclasses import dataclass

import sqlglot
from sqlglot import ErrorLevel, UnsupportedError, exp

from sqlnb.errors import OptionError
from sqlnb.sqlgen import layout, regexes, syntax
from sqlnb.sqlgen.dialects import Dialect, dialect, spelled_functions
from sqlnb.sqlgen.rewrites import name_of, portable_form, unnest_as_join
from sqlnb.sqlgen.syntax import DIALECT, Native

_MACRO_HEAD = re.compile(r'CREATE OR REPLACE MACRO (?:"[^"]*"|\.)+\([^)]*\) AS (?:TABLE )?')
# Stands for a line break in a user's text, where indenting the SQL must not reach.
_LINE_BREAK = "\0\0"
# A user's own query between its marks, a string, a quoted name, or the start of a call. A name before
# a parenthesis is no call if it is a type, an alias or a CTE, and needs no schema if it has one.
_CALL = re.compile(
    r"""\0\[(?P<native>(?:\0\0|[^\0])*)\0\]|'[^']*'|"[^"]*"|(?<![\w.:])(?<!AS )(?P<name>[A-Za-z]\w*)\("""
)


def translate(sql: str, engine: str, *, pretty: bool = False) -> Native:
    if isinstance(sql, Native):
        return sql
    target = _Target(dialect(engine), pretty)
    (tree,) = syntax.parse(sql, {*target.dialect.functions, "flatten", "error", "chr"})
    tree = layout.without_wrappers(tree.unnest()) if pretty else tree.unnest()
    joins = [unnest_as_join] if target.dialect.spelling("unnested", 2) else []
    for rewrite in (portable_form, *joins, target.spelled):
        # Children come before their parents.
        for node in reversed(list(tree.walk())):
            if (new := rewrite(node)) is not node:
                tree = new if node is tree else tree
                node.replace(new)
    statement = target.statement(tree)
    if target.dialect.built_in_schema:
        statement = _CALL.sub(target.qualified, statement)
    return Native((layout.folded(statement) if pretty else statement).replace(_LINE_BREAK, "\n"))


def readable(sql: str, engine: str) -> str:
    """A statement for any engine, laid out over lines."""
    if engine != DIALECT or isinstance(sql, Native):
        return translate(sql, engine, pretty=True)
    # sqlglot cannot parse the head of a macro, nor the statement that drops one.
    if sql.startswith("DROP "):
        return sql
    head = _MACRO_HEAD.match(sql)
    (tree,) = syntax.parse(sql[head.end() :] if head else sql, spelled_functions())
    for text in tree.find_all(exp.Literal, exp.Identifier):
        text.set("this", text.name.replace("\n", _LINE_BREAK))
    tree = layout.without_wrappers(tree.unnest())
    lines: str = syntax.generate(tree, pretty=True, normalize_functions="lower")
    lines = layout.folded(lines).replace(_LINE_BREAK, "\n")
    return f"{head[0].rstrip()}\n{lines}" if head else lines


@dataclass(frozen=True)
class _Target:
    dialect: Dialect
    pretty: bool

    def sql(self, node: exp.Expr) -> str:
        try:
            return node.sql(
                self.dialect.name,
                pretty=self.pretty,
                comments=False,
                normalize_functions=False,
                unsupported_level=ErrorLevel.RAISE,
            )
        except UnsupportedError as error:
            raise OptionError(
                f"This cannot be written in {self.dialect.title}'s SQL: {error}"
            ) from None

    def statement(self, tree: exp.Expr) -> str:
        if (
            isinstance(tree, exp.Create)
            and tree.kind == "TABLE"
            and tree.find(exp.TemporaryProperty)
        ):
            parts = {"name": self.sql(tree.this), "rows": self.sql(tree.expression.unnest())}
            return self.dialect.statement("create_temporary", **parts)
        return self.sql(tree)

    def qualified(self, found: re.Match[str]) -> str:
        """A match of _CALL, with its schema if it calls a built-in function."""
        name = (found["name"] or "").lower()
        if name and name not in self.dialect.call_keywords:
            return f"{self.dialect.built_in_schema}.{name}("
        return found["native"] or found[0]

    def spelled(self, node: exp.Expr) -> exp.Expr:
        """A node as the engine writes it, once its children are."""
        match node:
            case exp.Literal(is_string=True):
                literal = exp.var(self.dialect.string(node.name).replace("\n", _LINE_BREAK))
                literal.meta.update(node.meta, text=node.name)
                return literal
            case exp.Identifier(quoted=True):
                self.dialect.check_name(node.name)
            case exp.Anonymous() if name := name_of(node):
                needed = (given for given in node.expressions if "is_optional" not in given.meta)
                return self._call(name, *needed) or self._call(name, *node.expressions) or node
            case exp.Tuple() if isinstance(node.parent, exp.Anonymous):
                return self._call("row", *node.expressions) or node
            case exp.Window(this=exp.RowNumber()) if not node.args.get("order"):
                return self._call("row_id") or node
            case exp.Table(catalog="temp", db="main"):
                return exp.Table(
                    this=self._call("temporary", node.this), alias=node.args.get("alias")
                )
            case exp.Table() | exp.Subquery() if _lacks_alias(node):
                node.set("alias", exp.TableAlias(this=exp.to_identifier("sqlnb_rows")))
            case exp.CTE() if self._is_step(node):
                node.this.set("offset", exp.Offset(expression=exp.Literal.number(0)))
            case exp.CTE() if not self.dialect.has_materialized:
                if node.args.pop("materialized", None):
                    node.set("this", self._call("computed_once", exp.paren(node.this)) or node.this)
            case exp.Query() if node.parent and node.args.get("with_") and self._pools_ctes:
                # Written now, its CTEs stay here.
                return exp.var(self.sql(node))
        return node

    def _is_step(self, cte: exp.CTE) -> bool:
        """Whether it adds columns to another's, in one of the dialect's stepwise files."""
        prefixes = tuple(f"_{file}_" for file in self.dialect.stepwise_files)
        adds_columns = cte.this.is_star and len(cte.this.expressions) > 1
        return cte.alias.startswith(prefixes) and adds_columns

    @property
    def _pools_ctes(self) -> bool:
        """Whether sqlglot would move all of a statement's CTEs to its top."""
        generator = sqlglot.Dialect.get_or_raise(self.dialect.name).generator_class
        return bool(generator.EXPRESSIONS_WITHOUT_NESTED_CTES)

    def _call(self, name: str, *arguments: exp.Expr) -> exp.Expr | None:
        if not (spelling := self.dialect.spelling(name, len(arguments))):
            return None
        given = [_Argument(argument, self) for argument in arguments]
        parts: dict[str, object] = {}
        for position, parameter in enumerate(spelling.parameters):
            is_rest = parameter.startswith("*")
            parts[parameter.lstrip("*")] = (
                ", ".join(map(format, given[position:])) if is_rest else given[position]
            )
        return exp.var(spelling.template.format(**parts))


@dataclass(frozen=True)
class _Argument:
    """An argument in a spelling. After a colon, a string's kind says how to rewrite it."""

    node: exp.Expr
    target: _Target

    def __format__(self, kind: str) -> str:
        if not kind:
            sql = self.target.sql(self.node)
            return (
                f"({sql})"
                if isinstance(self.node, exp.Binary | exp.Predicate | exp.Not | exp.Select)
                else sql
            )
        text: str = self.node.unnest().meta["text"]
        if kind == "native":
            text = text.replace("\n", _LINE_BREAK)
            return f"\0[{text}\0]" if self.target.dialect.built_in_schema else text
        engine = self.target.dialect
        if kind == "replacement":
            return engine.string(regexes.replacement(text, engine.regex))
        pattern = regexes.translate(text, engine.regex, keep_groups=kind == "regex")
        return engine.string(pattern).replace("\n", _LINE_BREAK)


def _lacks_alias(node: exp.Expr) -> bool:
    is_named = isinstance(node, exp.Table) and isinstance(node.this, exp.Identifier)
    return isinstance(node.parent, exp.From | exp.Join) and not (node.alias or is_named)
