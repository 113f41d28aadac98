"""The fast twins of sql/count/. Each gives the reference's rows, by the quickest route for the options."""

from functools import partial

from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Function, Renderer
from sqlnb.sqlgen.syntax import Sql


def occurrences(renderer: Renderer, documents: Sql) -> Sql:
    option = renderer.options
    by_word = "engine/occurrences_by_word"
    if option["pattern"] is None and option["char_ngrams"]:
        words = occurrences(renderer.given(char_ngrams=None), documents)
        characters = renderer.given(only_characters=True).query(by_word, documents=documents)
        return statements.union_all([words, characters])
    if option["pattern"] is None and option["stem"] and not option["word_runs"]:
        return renderer.query(by_word, documents=documents)
    renderer, documents = _with_stems(renderer, documents)
    return renderer.query("count/occurrences", documents=documents)


def doc_terms(renderer: Renderer, documents: Sql) -> Sql:
    if renderer.options["terms_are_costly"]:
        return grouped_doc_terms(renderer, documents)
    return renderer.query("engine/histograms", documents=documents, carried=Sql("doc"))


def grouped_doc_terms(renderer: Renderer, documents: Sql) -> Sql:
    """As doc_terms, but several rows may be one document."""
    option, file = renderer.options, "engine/doc_terms_by_token"
    if not (goes_by_token(renderer) and renderer.has(file)):
        return renderer.query("count/doc_terms", documents=documents)
    has_tokens = option["has_single_words"] and not (option["stem"] or option["stop_words"])
    inputs = token_inputs(renderer, without_tokens=has_tokens)
    return renderer.query(file, documents=documents, has_tokens=has_tokens, **inputs)


def goes_by_token(renderer: Renderer) -> bool:
    """Whether terms are costly to make, and can be made once for each distinct token."""
    option = renderer.options
    # Runs of stems need them in order, and a pattern's token may be spelled like a run of others.
    is_tangled = option["word_runs"] and (option["stem"] or option["pattern"])
    return option["terms_are_costly"] and not is_tangled


def token_inputs(renderer: Renderer, *, without_tokens: bool = False) -> dict[str, object]:
    """What makes the terms that lie within one of a list of tokens, and those that span several."""
    only_characters = without_tokens or not renderer.options["has_single_words"]
    within = renderer.given(word_runs=None, only_characters=only_characters)
    across = renderer.given(has_single_words=False, char_ngrams=None)
    return {
        "within": within.function("tokenize/terms_of"),
        "has_runs": bool(renderer.options["word_runs"]),
        "across": across.function("tokenize/terms_of"),
    }


def term_counts(renderer: Renderer, documents: Sql, doc_terms: Sql) -> Sql:
    adds_tfidf = renderer.options["tfidf"] and not renderer.options["is_solved"]
    file = "count/fast/tfidf_counts" if adds_tfidf else "count/term_counts"
    return renderer.query(file, documents=documents, doc_terms=doc_terms)


def can_count_directly(renderer: Renderer) -> bool:
    """Whether direct_counts applies. The other options need a table of (doc, term, count)."""
    option = renderer.options
    is_costly = option["terms_are_costly"] and _needs_documents(renderer)
    return not (option["tfidf"] or option["is_solved"] or is_costly)


def direct_counts(renderer: Renderer, documents: Sql) -> Sql:
    """count/term_counts.sql, with no table of (doc, term, count) in between."""
    option, terms = renderer.options, renderer.function("tokenize/terms")
    count = partial(renderer.table_function("count/fast/part_counts"), documents)
    # max_terms goes by repeats, unless the weighting itself is binary.
    if option["binary_weighting"] or (option["binary"] and option["max_terms"] is None):
        return count(lambda text: renderer.expression("engine/distinct", terms=terms(text)))
    if _needs_documents(renderer):
        labelled = renderer.query(
            "engine/histograms", documents=documents, carried=Sql("label, weight")
        )
        return renderer.query("count/fast/term_counts", doc_terms=labelled)
    if option["pattern"] is not None or (option["word_runs"] and not option["char_ngrams"]):
        renderer, documents = _with_stems(renderer, documents)
        return renderer.query(
            "count/fast/part_counts", documents=documents, parts=renderer.function("tokenize/terms")
        )
    split = renderer.table_function("count/fast/split_counts")
    words = count(renderer.function("count/fast/words"))

    def by_token(terms_of: Function) -> Sql:
        tokens = split(words, renderer.function("tokenize/fast/tokens"))
        return split(tokens, lambda token: terms_of(syntax.value([token])))

    if option["char_ngrams"]:
        word_counts = direct_counts(renderer.given(char_ngrams=None), documents)
        characters = renderer.given(only_characters=True).function("tokenize/terms_of")
        return statements.union_all([word_counts, by_token(characters)])
    return (
        by_token(renderer.function("tokenize/terms_of")) if option["stem"] else split(words, terms)
    )


def held_counts(renderer: Renderer, documents: Sql) -> Sql:
    """direct_counts, for documents that cost little to read again."""
    counts, by_number = partial(direct_counts, renderer), "engine/by_label_number"
    if not renderer.has(by_number):
        return counts(documents)
    return renderer.query(by_number, documents=documents, counts=counts)


def _needs_documents(renderer: Renderer) -> bool:
    """Whether it matters which occurrences of a term are in the same document."""
    return bool(renderer.options["binary"] or renderer.options["prunes_by_documents"])


def _with_stems(renderer: Renderer, documents: Sql) -> tuple[Renderer, Sql]:
    """Where the engine has engine/with_stems.sql, stems are looked up and not worked out."""
    if not (renderer.options["stem"] and renderer.has("engine/with_stems")):
        return renderer, documents

    def look_up(renderer: Renderer, word: Sql) -> Sql:
        key = syntax.exact(word)
        return renderer.expression("engine/hash_get", table=Sql("stems"), key=key)

    with_stems = renderer.query("engine/with_stems", documents=documents)
    return renderer.using({"tokenize/porter": look_up}), with_stems
