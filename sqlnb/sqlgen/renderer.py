"""Fills the files of sql/ with names, values and one another. It needs no connection."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from sqlnb.sqlgen import syntax, templates
from sqlnb.sqlgen.choices import UNDECIDED
from sqlnb.sqlgen.syntax import Sql
from sqlnb.sqlgen.templates import OPTION, Call, Input, ModelTable, Template

# What a file calls as `input.name(...)`: SQL in, SQL out.
Function = Callable[..., Sql]
# What is rendered in the place of a file: another file with the same inputs, or a function. That
# gets a renderer in which the file is itself again, and the inputs by name.
Twin = str | Function

_NAME_OR_STRING = re.compile(r"""[\w."]+|'[^']*'""")
_CONSTANTS: dict[Template, object] = {("NULL",): None, ("TRUE",): True, ("FALSE",): False}


@dataclass(frozen=True)
class Each:
    """Repeats its arguments once per scope, whose values a file reads as `this.name`.

    If `alias` is given, the value of that name is the name of each column.
    """

    scopes: Sequence[Mapping[str, Any]]
    alias: str | None = None
    separator: str = ", "


class Late(Sql):
    """An option whose value only the running statement knows, so that a CASE on it stays.

    It is set where `condition` holds, which for a boolean is the value itself.
    """

    condition: Sql

    def __new__(cls, value: str, condition: str | None = None) -> "Late":
        late = super().__new__(cls, value)
        late.condition = Sql(condition or value)
        return late


class Definition(NamedTuple):
    """A "TABLE" or a "VIEW" of a model."""

    kind: str
    name: str
    query: Sql
    comment: str = ""


@dataclass(frozen=True)
class Renderer:
    """Renders files. `options` reach every file; the option `model` locates a model's tables."""

    options: Mapping[str, Any] = field(default_factory=dict)
    engine: str = syntax.DIALECT
    twins: Mapping[str, Twin | None] = field(default_factory=dict)

    def given(self, **options: object) -> "Renderer":
        return replace(self, options={**self.options, **options})

    def using(self, twins: Mapping[str, Twin | None]) -> "Renderer":
        return replace(self, twins={**self.twins, **twins})

    def query(self, file: str, /, **inputs: object) -> Sql:
        """The one query of a file, fit to run or to stand where a table does."""
        if twin := self.twins.get(file):
            return self._twin(twin, file, inputs, Renderer.query)
        (query,) = self.script(file, **inputs)
        return Sql(f"({query})")

    def expression(self, file: str, /, **inputs: object) -> Sql:
        """The last column of a file's SELECT, with each earlier column computed only once."""
        if twin := self.twins.get(file):
            return self._twin(twin, file, inputs, Renderer.expression)
        bindings, result = self.steps(file, **inputs)
        for variable, value in reversed(bindings):
            result = Sql(f"list_transform([{value}], lambda {variable}: {result})[1]")
        return result

    def steps(self, file: str, /, **inputs: object) -> tuple[list[tuple[str, Sql]], Sql]:
        """The named values that an expression uses more than once, and the expression in their terms."""
        scope, bindings = _Scope(self, inputs), []
        for step in templates.steps(*scope.version_of(file)):
            result = scope.fill(step.template)
            if step.is_reused and not _NAME_OR_STRING.fullmatch(result):
                bindings.append((step.variable, result))
                result = Sql(step.variable)
            inputs[step.name] = result
        return bindings, result

    def script(self, file: str, /, **inputs: object) -> list[Sql]:
        """The statements of a file."""
        scope = _Scope(self, inputs)
        return list(map(scope.fill, templates.statements(*scope.version_of(file))))

    def definitions(self, file: str, /, **inputs: object) -> list[Definition]:
        """What a file creates. Each engine has its own way to store that."""
        if isinstance(twin := self.twins.get(file), str):
            file = twin
        scope = _Scope(self, inputs)
        # A view must not name its database, which takes the name of its file.
        in_view = _Scope(self.given(model=self.options.get("model_in_view")), inputs)
        return [
            Definition(
                kind, name, Sql(f"({(in_view if kind == 'VIEW' else scope).fill(query)})"), comment
            )
            for kind, name, query, comment in templates.definitions(*scope.version_of(file))
        ]

    def verbatim(self, file: str) -> Sql:
        """A file that has no holes and runs on its own, and so needs no parser."""
        return Sql(templates.text(templates.locate(file, self.engine)))

    def has(self, file: str) -> bool:
        """Whether this engine has a file of its own for "engine/name"."""
        return templates.locate(file, self.engine) != file

    def function(self, file: str) -> Function:
        """An expression file, to pass as an input."""
        return lambda *arguments: self.expression(file, **self.named(file, arguments))

    def table_function(self, file: str) -> Function:
        """A query file, to pass as an input."""
        return lambda *arguments: self.query(file, **self.named(file, arguments))

    def named(self, file: str, arguments: Sequence[object]) -> dict[str, object]:
        return dict(zip(self.parameters(file), arguments, strict=True))

    def parameters(self, file: str) -> tuple[str, ...]:
        return templates.parameters(templates.locate(file, self.engine))

    def _twin(self, twin: Twin, file: str, inputs: Mapping[str, object], render: Function) -> Sql:
        plain = self.using({file: None})
        return render(plain, twin, **inputs) if isinstance(twin, str) else twin(plain, **inputs)


@dataclass(frozen=True)
class _Scope:
    """What one file can see: the options, and its own inputs."""

    renderer: Renderer
    inputs: Mapping[str, Any]

    def version_of(self, file: str) -> tuple[str, frozenset[str]]:
        """The engine's file, and those of its flags that are set."""
        file = templates.locate(file, self.renderer.engine)
        flags = {name: self._look_up(name) for name in templates.flags(file)}
        return file, frozenset(
            name + UNDECIDED * isinstance(flag, Late) for name, flag in flags.items() if flag
        )

    def fill(self, template: Template) -> Sql:
        return Sql("".join(map(self._piece, template)))

    def _look_up(self, name: str) -> Any:
        if name.endswith(UNDECIDED):
            return self._look_up(name.removesuffix(UNDECIDED)).condition
        if name.startswith(OPTION):
            return self.renderer.options[name.removeprefix(OPTION)]
        return self.inputs[name]

    def _piece(self, piece: str | templates.Hole) -> str:
        match piece:
            case str():
                return piece
            case ModelTable(name):
                return syntax.value(self.renderer.options["model"](name))
            case Input(name, None):
                return syntax.value(self._look_up(name))
            case Input(name, arguments):
                return self._apply(self._look_up(name), arguments or ())
            case Call(file, arguments, is_table):
                renderer = self.renderer
                inputs = renderer.named(file, list(map(self._argument, arguments)))
                if not is_table and templates.is_expression(
                    templates.locate(file, renderer.engine)
                ):
                    return renderer.expression(file, **inputs)
                return renderer.query(file, **inputs)

    def _argument(self, template: Template) -> object:
        """An input that is only passed on stays what it is: a flag, a function or an Each."""
        match template:
            case [Input(name, None)]:
                return self._look_up(name)
        return _CONSTANTS[template] if template in _CONSTANTS else self.fill(template)

    def _apply(self, function: Function | Each, arguments: Sequence[Template]) -> Sql:
        if not isinstance(function, Each):
            return syntax.value(function(*map(self.fill, arguments)))
        alias = (" AS ", Input(OPTION + function.alias)) if function.alias else ()
        scopes = (_Scope(self.renderer.given(**scope), self.inputs) for scope in function.scopes)
        repeats = (scope.fill((*argument, *alias)) for scope in scopes for argument in arguments)
        return Sql(function.separator.join(repeats))
