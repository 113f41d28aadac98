"""What sql/<engine>/dialect.toml says about an engine's SQL."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache

from sqlnb.errors import OptionError, quoted
from sqlnb.resources import SQL_FOLDER
from sqlnb.sqlgen.syntax import Native


@dataclass(frozen=True)
class Spelling:
    """How an engine writes one call. A last parameter with a star takes all that are left."""

    parameters: tuple[str, ...]
    template: str

    def takes(self, arguments: int) -> bool:
        is_variadic = any(parameter.startswith("*") for parameter in self.parameters)
        return arguments == len(self.parameters) or is_variadic


@dataclass(frozen=True)
class Dialect:
    name: str
    functions: dict[str, list[Spelling]]
    statements: dict[str, str]

    def spelling(self, function: str, arguments: int) -> Spelling | None:
        return next((s for s in self.functions.get(function, []) if s.takes(arguments)), None)

    def statement(self, kind: str, /, **parts: str) -> Native:
        """One of the engine's own statements, from parts that are in its dialect already."""
        return Native(self.statements[kind].format(**parts))

    def string(self, text: str) -> str:
        """A literal that means the same under any of the engine's settings."""
        if self.name == "spark":
            # Spark puts a variable in the place of ${name}, even inside quotes.
            return "'" + re.sub(r"['\\]|(?<=\$)\{", r"\\\g<0>", text).replace("\0", r"\u0000") + "'"
        # No text in PostgreSQL holds a NUL. One that comes from outside parts words, as a space does.
        text = text.replace("\0", " ")
        literal = "'" + text.replace("'", "''").replace("\\", "\\\\") + "'"
        return f"E{literal}" if "\\" in text else literal

    def check_name(self, name: str) -> None:
        if self.name == "spark" and "${" in name:
            raise OptionError(f"Spark would read a variable into the name {quoted(name)}.")
        if self.name == "postgres" and len(name.encode()) > 63:
            raise OptionError(f"PostgreSQL would cut the name {quoted(name)} to 63 bytes.")


@cache
def dialect(name: str) -> Dialect:
    tables = tomllib.loads(
        (SQL_FOLDER / "engines" / name / "dialect.toml").read_text(encoding="utf-8")
    )
    functions: dict[str, list[Spelling]] = {}
    for signature, template in tables["functions"].items():
        function, *parameters = re.findall(r"[*\w]+", signature)
        functions.setdefault(function, []).append(Spelling(tuple(parameters), template))
    return Dialect(name, functions, tables["statements"])


@cache
def spelled_functions() -> frozenset[str]:
    """The functions that some engine spells in its own way."""
    return frozenset([*dialect("postgres").functions, *dialect("spark").functions])
