"""The displays as HTML, from the files in templates/, which escape all that they are given."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from sqlnb.display import comparison, wording
from sqlnb.display.figures import Figures, records


def _visible(value: Any) -> Any:
    """Markup, a subclass of str, is the templates' own. Any other text may be a user's."""
    return wording.printable(value, keep="\t\n\r") if type(value) is str else value


_TEMPLATES = Environment(
    loader=PackageLoader("sqlnb.display"),
    autoescape=True,
    finalize=_visible,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"wording": wording, "Figures": Figures, "records": records}
_TEMPLATES.globals["comparison"] = comparison
_TEMPLATES.filters |= {
    "percent": wording.percent,
    "probability": wording.probability,
    "counted": wording.counted,
    "signed": wording.signed,
    "source": wording.source,
    "term": wording.term,
    "shortened": wording.shortened,
    "number": "{:,}".format,
}


def show(subject: object) -> str:
    """A fragment for a notebook. Each kind of subject has the template of its name."""
    return render(type(subject).__name__.lower(), subject=subject)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(values)
