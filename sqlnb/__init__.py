"""A Naive Bayes text classifier that lives inside the database."""

from importlib import import_module
from typing import TYPE_CHECKING

# Each name is imported from its module on first use, so that the command starts quickly.
_HOMES = {
    **dict.fromkeys(["fit", "fit_counts", "install", "load", "models", "restore", "tune"], "api"),
    **dict.fromkeys(["DatabaseError", "ExistsError", "MissingExtraError", "ModelError"], "errors"),
    **dict.fromkeys(["OptionError", "SourceError", "SqlnbError"], "errors"),
    "compare": "api.comparing",
    "Comparison": "tasks.assess.comparison",
    "File": "data.files",
    "SAMPLE_TICKETS": "resources",
    "Prediction": "tasks.predict.one_text",
    "connect": "engines",
    "Evaluation": "tasks.assess.evaluation",
    "Explanation": "tasks.predict.explanation",
    "Model": "api.model",
}

if TYPE_CHECKING:
    from sqlnb.api import fit, fit_counts, install, load, models, restore, tune
    from sqlnb.api.comparing import compare
    from sqlnb.api.model import Model
    from sqlnb.data.files import File
    from sqlnb.engines import connect
    from sqlnb.errors import (
        DatabaseError,
        ExistsError,
        MissingExtraError,
        ModelError,
        OptionError,
        SourceError,
        SqlnbError,
    )
    from sqlnb.resources import SAMPLE_TICKETS
    from sqlnb.tasks.assess.comparison import Comparison
    from sqlnb.tasks.assess.evaluation import Evaluation
    from sqlnb.tasks.predict.explanation import Explanation
    from sqlnb.tasks.predict.one_text import Prediction
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_HOMES]


__all__ = [
    "SAMPLE_TICKETS",
    "Comparison",
    "DatabaseError",
    "Evaluation",
    "ExistsError",
    "Explanation",
    "File",
    "MissingExtraError",
    "Model",
    "ModelError",
    "OptionError",
    "Prediction",
    "SourceError",
    "SqlnbError",
    "compare",
    "connect",
    "fit",
    "fit_counts",
    "install",
    "load",
    "models",
    "restore",
    "tune",
]
