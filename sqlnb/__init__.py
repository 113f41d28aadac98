"""A Naive Bayes text classifier that lives inside the database."""

from sqlnb.api import fit, fit_counts, load, models, tune
from sqlnb.classifying import Prediction
from sqlnb.engines import connect
from sqlnb.errors import (
    DatabaseError,
    ExistsError,
    ModelError,
    OptionError,
    SourceError,
    SqlnbError,
)
from sqlnb.evaluating import Evaluation
from sqlnb.explaining import Explanation
from sqlnb.extras import MissingExtraError
from sqlnb.files import File
from sqlnb.model import Model
from sqlnb.resources import SAMPLE_TICKETS

__all__ = [
    "SAMPLE_TICKETS",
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
    "connect",
    "fit",
    "fit_counts",
    "load",
    "models",
    "tune",
]
