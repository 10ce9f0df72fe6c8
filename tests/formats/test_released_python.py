"""A program written against a release's Python names keeps working."""

import tomllib

import pytest

from tests.formats.pinned import HERE, pinned
from tests.formats.surface import check_accepts, find


def test_every_name_is_where_it_was_and_takes_what_it_took(release):
    broken = []
    for name, parameters in pinned(release, "python")["names"].items():
        try:
            thing = find(name)
            if parameters is not None:
                check_accepts(thing, parameters)
        except (ImportError, AttributeError, TypeError) as error:
            broken.append(f"{name}: {error}")
    assert not broken, "\n".join(broken)


def test_the_examples_of_its_manual_still_run(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in pinned(release, "python")["examples"]:
        exec(example, {})


def test_its_programs_are_still_installed(release):
    project = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for kind, names in pinned(release, "python")["programs"].items():
        for name in names:
            assert callable(find(project[kind][name]))


def test_a_new_optional_parameter_is_no_break():
    check_accepts(lambda a, b=1, new=2, *, c=3, newer=4: None, "a, b=, *, c=")


@pytest.mark.parametrize(
    "changed",
    [
        lambda renamed, b=1, *, c=3: None,
        lambda a, b, *, c=3: None,
        lambda a, new=0, b=1, *, c=3: None,
        lambda a, *, b=1, c=3: None,
        lambda a, b=1, *, c=3, needed: None,
        lambda a, b=1: None,
    ],
)
def test_any_other_change_of_parameters_is(changed):
    with pytest.raises(TypeError):
        check_accepts(changed, "a, b=, *, c=")
