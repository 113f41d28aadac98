"""Turns finished statements into dbt macros for one dialect.

Each macro takes a mapping, `given`. A `__name__` in a statement stands for `given.name`.
"""

import re
import textwrap
from collections import Counter
from collections.abc import Mapping

from sqlglot import exp

from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.dialects import dialect, spelled_functions
from sqlnb.sqlgen.translation import readable

_MARK = re.compile(r"(?<!\w)__([a-z_]+)__(?!\w)")
# A CTE that is repeated gets a macro of its own from this many characters up.
_WORTH_SHARING = 300


def macros(statements: Mapping[str, str], engine: str) -> str:
    """A macro per statement, then those for the parts that they share, and for quoting."""
    trees = {name: _parse(sql) for name, sql in statements.items()}
    bodies = (_sql(cte.this) for tree in trees.values() for cte in tree.find_all(exp.CTE))
    shared = {
        sql for sql, uses in Counter(bodies).items() if uses > 1 and len(sql) > _WORTH_SHARING
    }
    writer = _Writer(engine, shared)
    whole = {name: writer.text(tree) for name, tree in trees.items()}
    parts = {name: text for text, name in writer.parts.items()}
    return "\n".join(
        f"{{% macro {engine}__{name}(given) -%}}\n{text}\n{{%- endmacro %}}\n"
        for name, text in (whole | parts | _quoting(engine)).items()
    )


class _Writer:
    def __init__(self, engine: str, shared: set[str]) -> None:
        self._engine, self._shared = engine, shared
        # The name of each macro, by its text.
        self.parts: dict[str, str] = {}
        self._tags: list[str] = []

    def text(self, tree: exp.Expr) -> str:
        sql = readable(_sql(tree.transform(self._cut)), self._engine)
        sql = re.sub(r"\{(?=[{%#])", "{{ '{' }}", sql)
        sql = re.sub(r"(?:SELECT\s+sqlnb_query|sqlnb_value)_(\d+)", self._tag_in_place, sql)
        return _MARK.sub(r"{{ given.\1 }}", sql)

    def _cut(self, node: exp.Expr) -> exp.Expr:
        """Puts a Jinja tag in the place of a shared part, or of a choice that dbt can make."""
        match node:
            case exp.Query(parent=exp.CTE() as cte) if _sql(node) in self._shared:
                return exp.select(self._tag(self._call(cte.alias.lstrip("_"), node), "query"))
            case exp.Union() if (sides := _sides(node)) and all(map(_is_chosen, sides)):
                return exp.select(self._tag(self._choice(sides), "query"))
            case exp.Coalesce() if tokenizers := _tokenizers(node):
                calls = {
                    name: self._call(f"{name}_tokens", one.args["true"])
                    for name, one in tokenizers.items()
                }
                if _MARK.search(_sql(next(iter(tokenizers.values())).this)):
                    return self._tag(
                        _if({f"given.tokenizer == '{n}'": c for n, c in calls.items()})
                    )
                for name, branch in tokenizers.items():
                    branch.set("true", self._tag(calls[name]))
        return node

    def _choice(self, sides: list[exp.Expr]) -> str:
        branches = {}
        for side in sides:
            condition = (
                _sql(side.args.pop("where").this).replace(" = ", " == ").replace("NOT", "not")
            )
            branches[re.sub(r"'?__(\w+)__'?", r"given.\1", condition)] = self.text(side.copy())
        return _if(branches)

    def _call(self, name: str, node: exp.Expr) -> str:
        text = self.text(node.copy())
        while text not in self.parts and name in self.parts.values():
            name += "_"
        return f"{{{{ sqlnb.{self._engine}__{self.parts.setdefault(text, name)}(given) }}}}"

    def _tag(self, text: str, kind: str = "value") -> exp.Expr:
        self._tags.append(text)
        return exp.column(f"sqlnb_{kind}_{len(self._tags) - 1}")

    def _tag_in_place(self, found: re.Match[str]) -> str:
        tag, line = self._tags[int(found[1])], found.string[: found.start()].rpartition("\n")[2]
        return tag.replace("\n", "\n" + " " * (len(line) - len(line.lstrip())))


def _parse(sql: str) -> exp.Expr:
    return syntax.parse(sql, spelled_functions())[0].unnest()


def _sql(node: exp.Expr) -> str:
    return syntax.generate(node.copy())


def _sides(query: exp.Expr) -> list[exp.Expr]:
    query = query.unnest()
    return [*_sides(query.left), *_sides(query.right)] if isinstance(query, exp.Union) else [query]


def _is_chosen(side: exp.Expr) -> bool:
    """Whether one side of a UNION has rows only under some of the given values."""
    return bool((where := side.args.get("where")) and _MARK.search(_sql(where)))


def _tokenizers(choice: exp.Coalesce) -> dict[str, exp.Expr]:
    """The branches of library/terms.sql, by the name of their tokenizer."""
    branches = (case.args["ifs"][0] for case in choice.expressions if isinstance(case, exp.Case))
    return {b.this.expression.name: b for b in branches if "tokenizer" in _sql(b.this)}


def _if(branches: Mapping[str, str]) -> str:
    tests = (
        f"if {test} %}}\n{textwrap.indent(text, '  ')}\n{{%- " for test, text in branches.items()
    )
    return "{%- " + "el".join(tests) + "endif %}"


def _quoting(engine: str) -> dict[str, str]:
    """What Dialect.string and syntax.name do."""
    target, quote = dialect(engine), readable('"a"', engine)[0]
    escapes = "".join(f" | replace({old!r}, {new!r})" for old, new in target.escapes.items())
    message = f"{target.title} would misread the name "
    refusals = "".join(
        f"{{{{- sqlnb.require({part!r} not in given, {message!r} ~ given) -}}}}\n"
        for part in target.not_in_names
    )
    return {
        "string": f"{target.backslash_prefix}'{{{{ given{escapes} }}}}'",
        "name": f"{refusals}{quote}{{{{ given | replace({quote!r}, {2 * quote!r}) }}}}{quote}",
    }
