"""A model's version: a digest of all that its answers follow from."""

import json
from dataclasses import fields

from sqlnb.pipeline import renderer_for
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen.syntax import Sql

# These reach the answers only through the weights.
_WEIGHING = ("alpha", "cost", "prior", "min_df", "max_df", "max_terms")


def query(schema: Schema, settings: Settings) -> Sql:
    """An option counts once it differs from what models did before it, so adding one changes no version."""
    chosen = {
        option.name: value
        for option in fields(Options)
        if option.name not in _WEIGHING
        and (value := getattr(settings.options, option.name))
        != option.metadata.get("before", option.default)
    }
    options = json.dumps(chosen, sort_keys=True)
    return renderer_for(schema, settings).query("store/version", options=options)
