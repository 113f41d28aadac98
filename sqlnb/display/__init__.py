"""How models, explanations and evaluations look: as HTML in a notebook, and as plain text.

The modules that draw them load on first use, so that `import sqlnb` stays quick.
"""

from typing import Any

from sqlnb.errors import SqlnbError


class Displayable:
    def __str__(self) -> str:
        from sqlnb.display import terminal, wording

        try:
            return terminal.show(self._shown())
        except SqlnbError as error:
            # Logs and debuggers call this on a model that was dropped, or whose database is closed.
            return wording.printable(f"{self!r}: {error}")

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        from sqlnb.display import html

        return html.show(self._shown())

    def _shown(self) -> object:
        return self
