"""The files of sql/ can be followed without Python."""

import re

import pytest

from sqlnb.pipeline import multi_label_twins
from sqlnb.resources import SQL_FOLDER
from sqlnb.sqlgen import templates
from sqlnb.sqlgen.dialects import NAMES as ENGINES

FILES = sorted(str(path.relative_to(SQL_FOLDER))[:-4] for path in SQL_FOLDER.rglob("*.sql"))
CALL = re.compile(
    r"\b((?:tokenize|count|weigh|score|assess|store|library|engine|multi_label)(?:\.\w+)+)\("
)


def code(file):
    return re.sub(r"'[^']*'|--.*", "", templates.text(file))


def test_each_file_says_what_it_gives_and_declares_the_inputs_that_it_uses():
    # These are called like others of their kind, whatever each needs.
    may_take_more = re.compile(r"assess/held_out/(multinomial|complement)|multi_label/\w+/")
    for file in FILES:
        assert templates.text(file).startswith("-- "), file
        used = set(re.findall(r"(?:\$|\binput\.)(\w+)", code(file)))
        declared = set(templates.parameters(file))
        assert used == declared or (used < declared and may_take_more.match(file)), file


def test_each_call_and_each_path_in_a_comment_leads_to_a_file():
    for file in FILES:
        for call in CALL.findall(code(file)):
            found = {templates.locate(call.replace(".", "/"), engine) for engine in ENGINES}
            assert found & set(FILES), (file, call)
        for path in re.findall(r"([\w/]+)\.sql\b", templates.text(file)):
            assert any(f"/{other}".endswith(f"/{path}") for other in FILES), (file, path)


@pytest.mark.parametrize("engine", ENGINES)
def test_an_engines_own_version_takes_the_same_inputs(engine):
    # A cast needs the name of a type there, and not a value of it.
    for file in set(FILES) - {"count/convert"}:
        own = templates.locate(file, engine)
        assert templates.parameters(own) == templates.parameters(file), own


def test_a_multi_label_twin_takes_the_inputs_of_the_file_that_it_replaces():
    for file, twin in multi_label_twins().items():
        (plain,) = {templates.locate(file, engine) for engine in ENGINES} & set(FILES) - {
            f"engines/{engine}/{file}" for engine in ENGINES
        }
        assert templates.parameters(twin) == templates.parameters(plain), twin


def test_no_file_is_left_over_but_the_one_that_users_run():
    python = "".join(path.read_text() for path in (SQL_FOLDER.parent / "sqlnb").rglob("*.py"))
    called = {call.rpartition(".")[2] for file in FILES for call in CALL.findall(code(file))}
    names = {file: file.rpartition("/")[2] for file in FILES}
    unused = [f for f, name in names.items() if name not in called and f'{name}"' not in python]
    assert unused == ["library"]
