"""Fills the files of sql/ with names, values and one another. It needs no connection."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from sqlnb.sqlgen import syntax, templates
from sqlnb.sqlgen.syntax import Sql
from sqlnb.sqlgen.templates import Choice, Input, ModelTable, Template

# What a file calls as `input.name(...)`: SQL in, SQL out.
Function = Callable[..., Sql]

_NAME_OR_STRING = re.compile(r"""[\w."]+|'[^']*'""")


@dataclass(frozen=True)
class Each:
    """An input that repeats its arguments once per set of further inputs.

    If `alias` is given, the input of that name is the name of each column.
    """

    scopes: Sequence[Mapping[str, Any]]
    alias: str | None = None
    separator: str = ", "


class Definition(NamedTuple):
    """A "TABLE" or a "VIEW" of a model."""

    kind: str
    name: str
    query: Sql
    comment: str = ""


@dataclass(frozen=True)
class Renderer:
    """Renders files. `inputs` reach every file; the input `model` locates a model's tables."""

    inputs: Mapping[str, Any] = field(default_factory=dict)
    engine: str = syntax.DIALECT

    def given(self, **inputs: object) -> "Renderer":
        return Renderer({**self.inputs, **inputs}, self.engine)

    def script(self, file: str, /, **inputs: object) -> list[Sql]:
        """The statements of a file."""
        found = templates.statements(templates.locate(file, self.engine))
        return list(map(self.given(**inputs)._fill, found))

    def definitions(self, file: str, /, **inputs: object) -> list[Definition]:
        """What a file creates. Each engine has its own way to store that."""
        scope = self.given(**inputs)
        found = templates.definitions(templates.locate(file, self.engine))
        return [
            Definition(kind, name, Sql(f"({scope._fill(query)})"), comment)
            for kind, name, query, comment in found
        ]

    def query(self, file: str, /, **inputs: object) -> Sql:
        """The one query of a file, fit to run or to stand where a table does."""
        (query,) = self.script(file, **inputs)
        return Sql(f"({query})")

    def verbatim(self, file: str) -> Sql:
        """A file that has no holes and runs on its own, and so needs no parser."""
        return Sql(templates.text(templates.locate(file, self.engine)))

    def expression(self, file: str, /, **inputs: object) -> Sql:
        """The last column of a file's SELECT, with each earlier column computed only once."""
        scope = self.given(**inputs)
        bindings = []
        for step in templates.steps(templates.locate(file, self.engine)):
            result = scope._fill(step.template)
            if step.is_reused and not _NAME_OR_STRING.fullmatch(result):
                bindings.append((step.variable, result))
                result = Sql(step.variable)
            scope = scope.given(**{step.name: result})
        for variable, value in reversed(bindings):
            result = Sql(f"list_transform([{value}], lambda {variable}: {result})[1]")
        return result

    def function(self, file: str, /, *parameters: str, **inputs: object) -> Function:
        """An expression file that another file can call."""
        return _with_parameters(partial(self.expression, file, **inputs), parameters)

    def table_function(self, file: str, /, *parameters: str, **inputs: object) -> Function:
        """A query file that another file can call."""
        return _with_parameters(partial(self.query, file, **inputs), parameters)

    def _fill(self, template: Template) -> Sql:
        return Sql("".join(map(self._piece, template)))

    def _piece(self, piece: str | templates.Hole) -> str:
        match piece:
            case str():
                return piece
            case ModelTable(name, is_in_view):
                return syntax.value(self.inputs["model_in_view" if is_in_view else "model"](name))
            case Choice(flag, if_set, if_unset):
                return self._fill(if_set if self.inputs[flag] else if_unset)
            case Input(name, None):
                return syntax.value(self.inputs[name])
            case Input(name, arguments):
                return self._call(self.inputs[name], arguments or ())

    def _call(self, function: Function | Each, arguments: Sequence[Template]) -> Sql:
        if not isinstance(function, Each):
            return syntax.value(function(*map(self._fill, arguments)))
        alias = (" AS ", Input(function.alias)) if function.alias else ()
        scopes = (self.given(**scope) for scope in function.scopes)
        repeats = (scope._fill((*argument, *alias)) for scope in scopes for argument in arguments)
        return Sql(function.separator.join(repeats))


def _with_parameters(render: Function, parameters: Sequence[str]) -> Function:
    return lambda *arguments: render(**dict(zip(parameters, arguments, strict=True)))
