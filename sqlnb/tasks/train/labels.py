"""Notices a column that is no column of labels, and labels that may be slips of the hand."""

from collections import defaultdict
from itertools import product

from sqlnb.data.conversion import plain_spelling
from sqlnb.data.sources import Source
from sqlnb.engines.database import Database
from sqlnb.errors import SourceError, arg, listing, log, quoted
from sqlnb.pipeline import multi_label_twins, weigh
from sqlnb.spec.limits import FEWEST_IDS, SHARE_OF_IDS
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.train.batches import select_examples

# A small example may well have one row per class, so few labels are refused only as sentences.
_FEWEST_TEXTS, _WORDS_OF_A_TEXT = 4, 5
# The number of labels per row at which a column is taken for texts, which can repeat.
_SHARE_OF_TEXTS = 0.6
_SEPARATORS = ",;|\n"


def count_classes(source: Source, settings: Settings) -> int:
    """How many classes a source has, from its labels alone."""
    renderer, columns = source.database.renderer, settings.columns
    examples = select_examples(renderer, settings, source, columns, {}, numbered=False)
    class_counts = renderer.query("count/class_counts", documents=examples)
    return check_are_classes(source.database, class_counts, columns)


def check_are_classes(database: Database, class_counts: Sql, columns: Columns) -> int:
    column = columns.label[-1]
    found = database.row(_renderer(columns).query("count/check_labels", class_counts=class_counts))
    if found["written_list"] and len(columns.label) == 1 and not columns.multi_label:
        raise SourceError(
            f"Column {quoted(column)} holds lists as text, such as {found['written_list']!r}. For "
            f"several labels per text, pass {arg('label_separator', ',')}."
        )
    classes, documents = found["classes"], found["documents"]
    is_wordy = classes >= _FEWEST_TEXTS and found["words"] >= _WORDS_OF_A_TEXT
    if is_wordy and classes > _SHARE_OF_TEXTS * documents:
        kind, advice = "the text", f"Are {arg('text')} and {arg('label')} swapped?"
    elif classes >= FEWEST_IDS and classes > SHARE_OF_IDS * documents:
        kind, advice = "an id", f"Name a column with several rows per value as {arg('label')}."
    else:
        return int(classes)
    raise SourceError(
        f"Column {quoted(column)} looks like {kind}, not a label: its {documents:,} rows have "
        f"{classes:,} values, such as {quoted(found['example'])}. {advice}"
    )


def note_lookalikes(database: Database, settings: Settings, counts: Sql) -> None:
    leaf = _renderer(settings.columns).expression("weigh/leaf", label=Sql("label"))
    label = syntax.cast(leaf, "VARCHAR")
    classes = weigh.count_tables(counts)["observed_classes"]
    query = statements.select(syntax.aliased({"label": label}), classes)
    alike = defaultdict(list)
    found = sorted({row["label"] for row in database.rows(query)} - {None})
    for name in found:
        alike[plain_spelling(name)].append(name)
    if not settings.columns.is_hierarchy:
        _note_joined(found)
    elif alike.keys() <= {"0", "1"}:
        log.warning(
            "Several label columns make a hierarchy, but these look like flags. For several labels "
            "per text, pass one column with a list of the labels that apply."
        )
    if labels := [label for group in alike.values() if len(group) > 1 for label in group]:
        log.warning(
            f"The labels {listing(labels, 6)} differ only in case, spacing or spelling. Each is "
            "a class of its own."
        )


def _note_joined(labels: list[str]) -> None:
    """A label is likely a list if all are in brackets, or if its parts are labels too."""
    known = {label.strip(_SEPARATORS) for label in labels}
    in_brackets = all(label.startswith("[") for label in labels)
    for label, separator in product(labels, _SEPARATORS):
        parts = [part.strip() for part in label.split(separator) if part.strip()]
        if len(parts) > 1 and (in_brackets or known.issuperset(parts)):
            advice = arg("label_separator", separator.replace("\n", r"\n"))
            log.warning(
                f"The label {quoted(label)} looks like a list, but counts as one label. For "
                f"several labels per text, pass {advice}."
            )
            return


def _renderer(columns: Columns) -> Renderer:
    options = {"hierarchy": columns.is_hierarchy, "last_level": columns.label[-1]}
    return Renderer(options, twins=multi_label_twins() if columns.multi_label else {})
