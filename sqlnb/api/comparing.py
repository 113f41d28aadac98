"""The call that takes two models."""

from sqlnb.api.model import Model
from sqlnb.data.roles import Given
from sqlnb.engines import catalog
from sqlnb.errors import OptionError, quoted
from sqlnb.tasks.assess import comparison
from sqlnb.tasks.assess.comparison import Comparison


def compare(
    current: Model,
    candidate: Model,
    source: object,
    *,
    text: Given = None,
    label: Given = None,
    id: str | None = None,
) -> Comparison:
    """Test whether `candidate` is more accurate than `current`, on rows that neither has seen."""
    for model in (current, candidate):
        if not isinstance(model, Model):
            raise OptionError(f"Expected a model, not {model!r}. Get one with sqlnb.load.")
    # Read first: holding both connections at once could deadlock with a call the other way.
    settings, home = candidate.settings, candidate._home
    with current._database.call() as database:
        if candidate._database.connection is not database.connection and not (
            home in database.models() and catalog.read_settings(database, home) == settings
        ):
            raise OptionError(
                f"Model {quoted(candidate.name)} is in another database than {quoted(current.name)}. "
                "Copy it there with copy_to, under a name of its own."
            )
        return comparison.compare(
            database, current._home, home, source, text=text, label=label, id=id
        )
