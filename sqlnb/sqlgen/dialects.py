"""What sql/engines/<name>/dialect.toml says about an engine's SQL. Its keys are the fields here."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache

from sqlnb.errors import OptionError, listing, quoted
from sqlnb.resources import SQL_FOLDER
from sqlnb.sqlgen.syntax import Native

_FILES = {path.parent.name: path for path in sorted(SQL_FOLDER.glob("engines/*/dialect.toml"))}
NAMES = tuple(_FILES)


@dataclass(frozen=True)
class Spelling:
    """How an engine writes one call. A last parameter with a star takes all that are left."""

    parameters: tuple[str, ...]
    template: str

    def takes(self, arguments: int) -> bool:
        is_variadic = any(parameter.startswith("*") for parameter in self.parameters)
        return arguments == len(self.parameters) or is_variadic


@dataclass(frozen=True, eq=False)
class Flavour:
    """How an engine's regular expressions differ from those of RE2, which DuckDB uses."""

    end_of_text: str
    # Formats for a code point above FFFF, and for a replacement's group and whole match.
    long_character: str
    group: str
    whole_match: str
    # What goes before a script's name in \p{...}. With None, the engine has no \p at all.
    script_prefix: str | None = None
    # The classes that it reads as RE2 does. The others are written out as ranges.
    same_classes: tuple[str, ...] = ()
    has_lazy_quantifiers: bool = True


@dataclass(frozen=True)
class Dialect:
    # Also its name in sqlglot.
    name: str
    title: str
    # The folders of sql/engines/ that have the files which its own lacks.
    fallbacks: tuple[str, ...] = ()
    # What stands in a string for each of these, replaced in this order.
    escapes: dict[str, str] = field(default_factory=dict)
    # What goes before a string that holds a backslash.
    backslash_prefix: str = ""
    name_bytes: int | None = None
    not_in_names: tuple[str, ...] = ()
    # Whether a CTE can be MATERIALIZED.
    has_materialized: bool = False
    replaces_tables: bool = True
    # The options of a model that its single statements cannot score.
    refuses: tuple[str, ...] = ()
    # The files, by their last name, whose CTEs get an OFFSET 0 to keep them apart.
    stepwise_files: tuple[str, ...] = ()
    # What goes before each call of a built-in function, where a user's own could take its place.
    built_in_schema: str | None = None
    # What is written as a call there, but is syntax.
    call_keywords: tuple[str, ...] = ()
    regex: Flavour | None = None
    functions: dict[str, list[Spelling]] = field(default_factory=dict)
    statements: dict[str, str] = field(default_factory=dict)

    def spelling(self, function: str, arguments: int) -> Spelling | None:
        return next((s for s in self.functions.get(function, []) if s.takes(arguments)), None)

    def statement(self, kind: str, /, **parts: str) -> Native:
        """One of the engine's own statements, from parts that are in its dialect already."""
        return Native(self.statements[kind].format(**parts))

    def string(self, text: str) -> str:
        """A literal that means the same under any of the engine's settings."""
        for special, escaped in self.escapes.items():
            text = text.replace(special, escaped)
        return f"{self.backslash_prefix}'{text}'" if "\\" in text else f"'{text}'"

    def check_name(self, name: str) -> None:
        for part in (part for part in self.not_in_names if part in name):
            raise OptionError(f"{self.title} would misread the {part} in the name {quoted(name)}.")
        if self.name_bytes and len(name.encode()) > self.name_bytes:
            raise OptionError(
                f"{self.title} would cut the name {quoted(name)} to {self.name_bytes} bytes."
            )


@cache
def dialect(name: str) -> Dialect:
    if name not in NAMES:
        raise OptionError(f"dialect must be one of {listing(NAMES)}, not {quoted(name)}.")
    fields = tomllib.loads(_FILES[name].read_text(encoding="utf-8"))
    functions: dict[str, list[Spelling]] = {}
    for signature, template in fields.pop("functions", {}).items():
        function, *parameters = re.findall(r"[*\w]+", signature)
        functions.setdefault(function, []).append(Spelling(tuple(parameters), template))
    regex = Flavour(**fields.pop("regex")) if "regex" in fields else None
    return Dialect(name, functions=functions, regex=regex, **fields)


@cache
def spelled_functions() -> frozenset[str]:
    """The functions that some engine spells in its own way."""
    return frozenset(function for name in NAMES for function in dialect(name).functions)
