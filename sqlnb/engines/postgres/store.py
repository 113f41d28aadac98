"""In PostgreSQL a model's objects stay, and only their rows change.

So a reader's snapshot holds one whole model, and grants and the user's own views survive a refit.
"""

from dataclasses import dataclass, replace

from sqlnb.engines.database import Database
from sqlnb.engines.store import Amended, Conclusion, Store, Tables
from sqlnb.errors import DatabaseError
from sqlnb.pipeline.inline import Inline
from sqlnb.spec.schema import FUNCTIONS, KEPT_TABLES, VIEWS, WEIGHED_TABLES, stored_tables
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

    def clearing(self) -> list[Sql]:
        return []

    def define(self, definition: Definition) -> list[Sql]:
        kind, name, query, _ = definition
        member = self.schema.member(name)
        if kind == "VIEW":
            checked = statements.where(query, self._inline.renderer.inputs["model_is_ours"])
            view = statements.create("VIEW", member, checked, replace=True)
            return [] if self.has_same_options else [view]
        steps = [
            statements.create_table(_DRAFT, query, temporary=True),
            _statement("prepare", table=member),
        ]
        if self.checks_types and name in _TYPED:
            steps.append(_statement("check_type", table=member, column=Native(_TYPED[name])))
        return [*steps, _statement("refill", table=member)]

    def publishing(self) -> list[Sql]:
        inline, member = self._inline, self.schema.member
        label = f"{_translated(member('leaves'))}.label%TYPE"
        scores, prediction = (syntax.call(member(name), _TEXT) for name in ("scores", "prediction"))
        probability = inline.renderer.query(
            "engines/postgres/probability", scores=scores, label=_LABEL
        )
        return [
            *(_statement("index", table=member(name), name=Native(name)) for name in _INDEXED),
            self._function("tokenize", "text[]", statements.select(inline.tokenize(_TEXT))),
            self._function(
                "scores",
                f"TABLE (class_label {label}, log_score float8, probability float8)",
                inline.scores(_TEXT),
            ),
            self._function(
                "prediction",
                f"TABLE (predicted_label {label}, probability float8, margin float8, "
                "known_terms bigint)",
                inline.prediction(_TEXT),
            ),
            self._function("predict", label, statements.select(Sql("predicted_label"), prediction)),
            self._function("probability", "float8", probability, f"{_LABEL} anycompatible"),
        ]

    def write(
        self, database: Database, old: Settings | None, tables: Tables, conclude: Conclusion
    ) -> None:
        if old and self._changes_type(database, old, tables):
            database.run(PostgresStore(self.schema, old)._dropping())
            old = None
        if not any(row["name"] == self.schema.name for row in database.schemas()):
            database.run([statements.create_schema(self.schema.sql)])
        if old and old.columns.id and not self.settings.columns.id:
            database.run(statements.drop("TABLE", self.schema.member(name)) for name in KEPT_TABLES)
        is_alike = old is not None and old.options_id == self.settings.options_id
        builder = replace(self, has_same_options=is_alike, checks_types=False)
        builder.build(database, tables, conclude)
        database.run([] if is_alike else self.publishing())

    def remove(self, database: Database) -> bool:
        database.run(self._dropping())
        try:
            database.run([statements.drop("SCHEMA", self.schema.sql)])
        except DatabaseError:
            return False
        return True

    @property
    def _inline(self) -> Inline:
        return Inline(self.schema, self.settings)

    def _function(self, name: str, result: str, query: Sql, *more: str) -> Sql:
        body = translate(query, "postgres", pretty=True)
        # The body holds the user's stop words and pattern, which could spell any fixed quote.
        tag = "$body$"
        while tag in body:
            tag = f"{tag[:-1]}_$"
        return dialect("postgres").statement(
            "function",
            name=_translated(self.schema.member(name)),
            parameters=", ".join([f"{_TEXT} text", *more]),
            result=result,
            body=f"{tag}\n{body}\n{tag}",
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
        tables = (*stored_tables(has_ids=bool(self.settings.columns.id)), *WEIGHED_TABLES)
        kinds = {"FUNCTION": FUNCTIONS["postgres"], "VIEW": VIEWS, "TABLE": tables}
        listed = {kind: map(self.schema.member, names) for kind, names in kinds.items()}
        return [
            Native(f"DROP {kind} IF EXISTS {', '.join(map(_translated, members))}")
            for kind, members in listed.items()
        ]


def _translated(sql: Sql) -> str:
    return translate(sql, "postgres")


def _statement(kind: str, **parts: Sql) -> Sql:
    return dialect("postgres").statement(kind, **{k: _translated(v) for k, v in parts.items()})
