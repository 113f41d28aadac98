"""Lays a statement out for people. sqlglot gives each item a line, and this joins those that fit."""

import re
from collections.abc import Iterator

from sqlglot import exp

_WIDTH = 120
_CLOSING = re.compile(r"\s*([)\]}]|END\b)")
_NEXT_CTE = re.compile(r"^( *)\), (?=\w+ AS )", re.MULTILINE)
_SHORT_OPERAND = re.compile(r"\(\n *(.{1,60})\n *\)")
_CLAUSE = re.compile(r" *(FROM|WHERE|GROUP BY|ORDER BY|LIMIT|CROSS JOIN|AND) ")
# An item goes on the line of the one before only if both are this short.
_SHORT_ITEM = 60


def without_wrappers(tree: exp.Expr) -> exp.Expr:
    """Drops the `SELECT * FROM (...)` and the parentheses that nesting files leaves behind."""
    for select in reversed(list(tree.find_all(exp.Select))):
        source = select.args.get("from_")
        is_bare = {key for key, part in select.args.items() if part} == {"expressions", "from_"}
        if not (source and is_bare and [column.sql() for column in select.expressions] == ["*"]):
            continue
        rows = source.this
        is_whole = isinstance(select.parent, exp.CTE | exp.Subquery | exp.Create | None)
        if is_whole and isinstance(rows, exp.Subquery) and not rows.alias_column_names:
            tree = rows.unnest() if select is tree else tree
            select.replace(rows.unnest())
    for table in tree.find_all(exp.Table):
        if not _needs_alias(table):
            table.set("alias", None)
    for negation in list(tree.find_all(exp.Not)):
        if isinstance(test := negation.this, exp.Is) and isinstance(test.expression, exp.Null):
            negation.replace(exp.Is(this=test.this, expression=exp.Not(this=exp.null())))
    for paren in list(tree.find_all(exp.Paren)):
        is_argument = isinstance(paren.parent, exp.Anonymous | exp.Bracket | exp.Paren | exp.Alias)
        is_subject = paren.arg_key == "this" and isinstance(paren.parent, exp.Bracket)
        if is_argument and not is_subject:
            paren.replace(paren.this)
    if isinstance(tree, exp.Create) and isinstance(tree.expression, exp.Subquery):
        tree.set("expression", tree.expression.unnest())
    return tree


def _needs_alias(table: exp.Table) -> bool:
    select = table.parent_select
    if table.alias_column_names or not select or table.alias == table.name:
        return table.alias != table.name or bool(table.alias_column_names)
    sources = [other.name for other in select.find_all(exp.Table) if other.parent_select is select]
    names = (name for name in select.find_all(exp.Identifier) if name.name == table.alias)
    is_used = any(not isinstance(name.parent, exp.TableAlias | exp.Alias) for name in names)
    return is_used or sources.count(table.name) > 1


def folded(sql: str) -> str:
    while (shorter := _SHORT_OPERAND.sub(r"(\1)", sql)) != sql:
        sql = shorter
    lines = _NEXT_CTE.sub(r"\1),\n\1", sql).split("\n")
    return "\n".join(_fold([line for line in lines if line.strip()]))


def _fold(lines: list[str]) -> list[str]:
    if len(joined := _joined(lines)) <= _WIDTH:
        return [joined] if lines else []
    result: list[str] = []
    follows_short_item = False
    for block in _blocks(lines):
        joined = _joined(block)
        is_short = len(joined.strip()) <= _SHORT_ITEM
        is_sequel = joined.lstrip().startswith(("THEN ", "ON ")) or (
            follows_short_item and is_short
        )
        if is_sequel and result and len(longer := _joined([result[-1], joined])) <= _WIDTH:
            result[-1] = longer
        else:
            result += [joined] if len(joined) <= _WIDTH else _opened(block)
        follows_short_item = is_short and joined.endswith(",")
    return result


def _opened(block: list[str]) -> list[str]:
    """A block on several lines: its own stay, and those within them are folded."""
    result: list[str] = []
    inner: list[str] = []
    for line in block:
        if _depth(line) > _depth(block[0]):
            inner.append(line)
        else:
            result += [*_fold(inner), line]
            inner = []
    return _hugged(result + _fold(inner))


def _hugged(lines: list[str]) -> list[str]:
    """A call whose last argument takes several lines starts that on its own line, and ends with it."""
    if len(lines) < 4 or lines[0][-1] not in "([" or not _CLOSING.match(lines[-1]):
        return lines
    *firsts, last = _blocks(lines[1:-1])
    head = _joined([lines[0], *(line for block in firsts for line in block), last[0]])
    if (
        len(last) < 3
        or not head.endswith(("(", "[", "CASE"))
        or not _CLOSING.match(last[-1])
        or len(head) > _WIDTH
    ):
        return lines
    return [head, *(line[2:] for line in last[1:-1]), _joined([last[-1][2:], lines[-1]])]


def _blocks(lines: list[str]) -> Iterator[list[str]]:
    """Each outermost line, with those that it encloses and those that close it."""
    block = lines[:1]
    for line in lines[1:]:
        if _depth(line) <= _depth(block[0]) and not _CLOSING.match(line):
            yield block
            block = []
        block.append(line)
    yield block


def _joined(lines: list[str]) -> str:
    text = "".join(lines[:1])
    for line in map(str.lstrip, lines[1:]):
        text += line if text[-1] in "([{" or line[0] in ")]}" else f" {line}"
    return text


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def packed(sql: str) -> str:
    """Folded statements in which the short clauses of a query share a line."""
    lines: list[str] = []
    for line in re.sub(r"\bLAMBDA (.*?) :", r"lambda \1:", sql).split("\n"):
        last = lines[-1] if lines else ""
        is_sequel = _CLAUSE.match(line) and _depth(line) == _depth(last) and "--" not in last
        if is_sequel and len(both := _joined([last, line])) <= _WIDTH:
            lines[-1] = both
        else:
            lines.append(line)
    return "\n".join(lines)
