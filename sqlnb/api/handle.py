"""What every call on a model needs: its connection, its settings and its sources."""

from collections.abc import Callable
from typing import Any, TypeVar

from sqlnb.data import label_lists, roles
from sqlnb.data.roles import Given
from sqlnb.data.sources import Source, open_source
from sqlnb.display import Displayable
from sqlnb.engines import calls, catalog, sharing
from sqlnb.engines.database import Database, Result
from sqlnb.engines.store import version_of
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.predict.prediction import Thresholds, decision_arguments

Kind = TypeVar("Kind", bound=type)


def one_call_at_a_time(kind: Kind) -> Kind:
    def run(method: Callable[..., Any], model: "Handle", /, *given: Any, **named: Any) -> Any:
        with model._database.call():
            return method(model, *given, **named)

    for name, method in sharing.methods_through(run, kind).items():
        if not name.startswith("_") and name not in ("name", "copy_to"):
            setattr(kind, name, method)
    return kind


@one_call_at_a_time
class Handle(Displayable):
    def __init__(self, database: Database, schema: Schema) -> None:
        self._database, self._home = database, schema
        self._quick_scorer = calls.quick_scorer(database, schema)

    def __repr__(self) -> str:
        return f"<sqlnb.Model {self._home.catalog}.{self.name}>"

    @property
    def name(self) -> str:
        return self._home.name

    @property
    def settings(self) -> Settings:
        """The model's options and thresholds, and when and on what it was trained."""
        return catalog.read_settings(self._database, self._home)

    @property
    def version(self) -> str:
        """A short text that changes when the model's answers can. A copy or an export keeps it."""
        settings = self.settings
        return version_of(self._database, self._schema, settings)

    @property
    def classes(self) -> Result:
        """A row per class: `label`, `documents`, `prior` and more."""
        return self._result(statements.select_all(self._home.member("classes")))

    @property
    def trials(self) -> Result:
        """A row per set of options that `tune` tried, the chosen one first."""
        return self._result(statements.select_all(self._home.member("trials")))

    @property
    def _schema(self) -> Schema:
        return self._database.pinned(self._home)

    def _result(self, query: Sql) -> Result:
        catalog.read_settings(self._database, self._home)
        return self._database.lazy(lambda: query)

    def _open(self, source: object, *named: object) -> Source:
        return open_source(self._database, source, *named, *vars(self.settings.columns).values())

    def _deciding(
        self, min_probability: Thresholds, otherwise: object, top_k: int | None = None
    ) -> dict[str, Any]:
        return decision_arguments(
            self._database, self._schema, self.settings, min_probability, otherwise, top_k
        )

    def _labelled(
        self, source: object, text: Given, label: Given, *others: str
    ) -> tuple[Source, Columns]:
        rows = self._open(source, text, label)
        columns = roles.columns(rows, self.settings.columns, text, label, *others)
        return label_lists.read(rows, columns, self._schema), columns

    def _old_or_new(self, source: object, text: Given, label: Given) -> tuple[Source, Columns]:
        rows = self._open(source, text, label)
        columns = roles.of_any_rows(rows, self.settings.columns, text, label)
        return label_lists.read(rows, columns, self._schema), columns
