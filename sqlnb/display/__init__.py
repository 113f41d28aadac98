"""How models, explanations and evaluations look: as HTML in a notebook, and as plain text.

The modules that draw them load on first use, so that `import sqlnb` stays quick.
"""

from sqlnb.errors import SqlnbError


class Displayable:
    def __str__(self) -> str:
        from sqlnb.display import terminal, wording

        try:
            return terminal.show(self._shown())
        except SqlnbError as error:
            # Logs and debuggers call this on a model that was dropped, or whose database is closed.
            return wording.printable(f"{self!r}: {error}")

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """IPython would otherwise take a subclass's repr for the plain text."""
        shown = self._shown()
        return {"text/plain": str(shown), "text/html": shown._repr_html_()}

    def _repr_html_(self) -> str:
        from sqlnb.display import html

        return html.show(self._shown())

    def _shown(self) -> "Displayable":
        return self
