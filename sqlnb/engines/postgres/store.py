"""In PostgreSQL a model's objects stay, and only their rows change.

So a reader's snapshot holds one whole model, and grants and the user's own views survive a refit.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

from sqlnb.engines.database import Database
from sqlnb.engines.inline import WORKERS_CALL, Inline
from sqlnb.engines.store import Amended, Change, Store, Tables
from sqlnb.engines.traits import traits_of
from sqlnb.errors import DatabaseError
from sqlnb.spec.schema import CLASS_TABLES, KEPT_TABLES, OLD_VIEW, VIEWS, stored_tables
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.dialects import dialect
from sqlnb.sqlgen.renderer import Definition
from sqlnb.sqlgen.syntax import Native, Sql
from sqlnb.sqlgen.translation import translate

_TEXT, _LABEL = Sql("document_text"), Sql("wanted_label")
_DRAFT = syntax.temporary_name("sqlnb_draft")
_INDEXED = ("vocabulary", "term_weights")
# The columns whose type is the user's.
_TYPED = {"observed_classes": "label", "kept_documents": "doc"}


@dataclass(frozen=True)
class PostgresStore(Store):
    # Replacing a view makes its readers wait, so that is done only where its SQL changes.
    has_same_options: bool = False
    # A script cannot drop the tables only if it must, so it stops where labels or ids have a new type.
    checks_types: bool = True

    def opening(self, *, must_be_empty: bool) -> list[Sql]:
        """An administrator may have made the schema, for a role that cannot."""
        schema = _translated(self.schema.sql)
        flag = str(must_be_empty).lower()
        return [_block("open_schema", schema=schema, name=_string(schema), must_be_empty=flag)]

    def clearing(self) -> list[Sql]:
        return [statements.drop("VIEW", self.schema.member(OLD_VIEW))]

    def whole_script(self, statements: str) -> str:
        return _do(f"#variable_conflict use_column\nBEGIN\n\n{statements}\n\nEND") + ";"

    def define(self, definition: Definition) -> list[Sql]:
        kind, name, query, _ = definition
        member = self.schema.member(name)
        if kind == "VIEW":
            checked = statements.where(query, self._inline.renderer.query("engine/check_model"))
            view = statements.create("VIEW", member, checked, replace=True)
            return [] if self.has_same_options else [view]
        steps = [
            # Its schema makes it temporary. Unlike a work table, it needs no statistics.
            statements.create_table(_DRAFT, query),
            _statement("prepare", table=member),
            self._identifying_rows(name),
        ]
        if self.checks_types and name in _TYPED:
            steps.append(_block("check_type", table=_translated(member), column=_TYPED[name]))
        columns = ""
        if name == "settings":
            columns = f" ({syntax.series(map(syntax.name, self.settings.types))})"
        # An older model may lack some of these tables' columns.
        if name in ("settings", "calibration", "trials") and not self.has_same_options:
            steps.append(_block("add_columns", name=_string(_translated(member))))
        return [*steps, _statement("refill", table=member, columns=Native(columns))]

    def storing(self, tables: Tables) -> list[Sql]:
        amended = [name for name, rows in tables.items() if isinstance(rows, Amended)]
        return [
            *map(self._identifying_rows, amended),
            *super().storing(tables),
            # Or pg_stats would go on showing the terms of deleted rows.
            *(Native(f"ANALYZE {_translated(self.schema.member(name))}") for name in amended),
        ]

    def publishing(self) -> list[Sql]:
        inline, member = self._inline, self.schema.member
        label = added_type = self._label_type
        added, sureness, passing = "predicted_label", "probability float8, margin float8", ""
        if self.settings.columns.multi_label:
            # A stored path is a list of labels, and %TYPE takes no [].
            added, added_type = "predicted_labels", f"{_translated(member('leaves'))}.path%TYPE"
            sureness, passing = "probabilities float8[]", ", is_predicted boolean"
        scores, prediction = (syntax.call(member(name), _TEXT) for name in ("scores", "prediction"))
        probability = inline.renderer.query("engine/probability", scores=scores, label=_LABEL)
        terms = inline.renderer.expression("engine/text_terms", text=syntax.cast(_TEXT, "VARCHAR"))
        return [
            *(_statement("index", table=member(name), name=Native(name)) for name in _INDEXED),
            self._function("tokenize", "text[]", statements.select(inline.tokenize(_TEXT))),
            self._function("sqlnb_terms", "text[]", statements.select(terms)),
            self._function(
                "scores",
                f"TABLE (class_label {label}, log_score float8, probability float8{passing})",
                inline.scores(_TEXT),
            ),
            self._function(
                "prediction",
                f"TABLE ({added} {added_type}, {sureness}, known_terms bigint)",
                inline.renderer.query("engine/prediction", text=_TEXT),
            ),
            self._function("predict", added_type, statements.select(Sql(added), prediction)),
            *(
                self._function("probability", "float8", probability, f"{_LABEL} {kind}")
                for kind in self._wanted_types
            ),
        ]

    def write(self, database: Database, old: Settings | None, change: Change) -> None:
        if old and self._changes_type(database, old, change.tables):
            database.run(PostgresStore(self.schema, old)._dropping())
            old = None
        database.run(self.opening(must_be_empty=False))
        if old and old.columns.id and not self.settings.columns.id:
            database.run(statements.drop("TABLE", self.schema.member(name)) for name in KEPT_TABLES)
        is_alike = old is not None and old.options_id == self.settings.options_id
        builder = replace(self, has_same_options=is_alike, checks_types=False)
        builder.build(database, change)
        if is_alike:
            return
        database.run(self.publishing())
        # What only format 1 has stays where a view of the user's needs it.
        old_function = Native(f"DROP FUNCTION IF EXISTS {self._probability('anycompatible')}")
        for statement in (*self.clearing(), old_function):
            with suppress(DatabaseError):
                database.run([statement])

    def remove(self, database: Database) -> bool:
        database.run(self._dropping())
        if not database.value(_statement("can_create_schema")):
            # This role could not make the schema again.
            return not database.members(self.schema)
        try:
            database.run([statements.drop("SCHEMA", self.schema.sql)])
        except DatabaseError:
            return False
        return True

    @property
    def _inline(self) -> Inline:
        return Inline(self.schema, self.settings)

    @property
    def _label_type(self) -> str:
        return f"{_translated(self.schema.member('leaves'))}.label%TYPE"

    @property
    def _wanted_types(self) -> tuple[str, ...]:
        """A bound function cannot take any type, so there is one for texts, numbers and labels."""
        return "text", "float8", self._label_type

    def _probability(self, label_type: str) -> str:
        return f"{_translated(self.schema.member('probability'))}(text, {label_type})"

    def _identifying_rows(self, name: str) -> Sql:
        table = _translated(self.schema.member(name))
        return _block("identify_rows", table=table, name=_string(table))

    def _function(self, name: str, result: str, query: Sql, *more: str) -> Sql:
        return dialect("postgres").statement(
            "function",
            name=_translated(self.schema.member(name)),
            parameters=", ".join([f"{_TEXT} text", *more]),
            result=result,
            body=translate(query, "postgres", pretty=True),
        )

    def _changes_type(self, database: Database, old: Settings, tables: Tables) -> bool:
        """Whether a new fit has labels or ids that the old tables cannot hold."""
        had = {"observed_classes", *(KEPT_TABLES if old.columns.id else ())}
        return any(
            database.column_types(rows)[column]
            != database.column_types(self.schema.member(name))[column]
            for name, column in _TYPED.items()
            if name in had and (rows := tables.get(name)) and not isinstance(rows, Amended)
        )

    def _dropping(self) -> list[Sql]:
        """Without CASCADE, so that it fails where a view of the user's would go too."""
        tables = (*stored_tables(has_ids=bool(self.settings.columns.id)), *CLASS_TABLES)
        functions = sorted({*traits_of("postgres").functions, *WORKERS_CALL} - {"probability"})
        listed = {
            kind: [_translated(self.schema.member(name)) for name in names]
            for kind, names in {"FUNCTION": functions, "VIEW": VIEWS, "TABLE": tables}.items()
        }
        listed["FUNCTION"] += map(self._probability, (*self._wanted_types, "anycompatible"))
        return [
            Native(f"DROP {kind} IF EXISTS {', '.join(names)}") for kind, names in listed.items()
        ]


def _string(text: str) -> Sql:
    return Native(dialect("postgres").string(text))


def _block(kind: str, **parts: str) -> Sql:
    """A statement in PL/pgSQL."""
    return _do(dialect("postgres").statement(kind, **parts))


def _do(body: str) -> Sql:
    tag = "$block$"
    # A model's name could spell any fixed quote.
    while tag in body:
        tag = f"{tag[:-1]}_$"
    return Native(f"DO {tag}\n{body}\n{tag}")


def _translated(sql: Sql) -> str:
    return translate(sql, "postgres")


def _statement(kind: str, **parts: Sql) -> Sql:
    return dialect("postgres").statement(kind, **{k: _translated(v) for k, v in parts.items()})
