"""The manual's examples run, and it lists what the product offers."""

import re
import shlex

import pytest

from tourney.bundled import bundled
from tourney.cli.main import tourney
from tourney.club.actions.commands import COMMANDS
from tourney.club.setting_keys import KEYS, LEVEL_KEYS, OFFERS
from tourney.gui.screens.help import manual
from tourney.gui.widgets.document import anchor
from tourney.text.catalogues import find_language
from tourney.text.language import reading_in

PAGES = {
    path.name: path.read_text(encoding="utf-8") for path in sorted(bundled("data", "manual").glob("*.md"))
}


def examples(language):
    return [
        pytest.param(code, id=f"{name}-{number}")
        for name, text in PAGES.items()
        for number, code in enumerate(re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S), 1)
    ]


@pytest.mark.parametrize("code", examples("python"))
def test_a_python_example_holds(code, tmp_path, monkeypatch):
    assert "assert" in code
    monkeypatch.chdir(tmp_path)
    exec(code, {})


@pytest.mark.parametrize("code", [each for each in examples("sh") if each.values[0].startswith("tourney ")])
def test_a_shell_example_runs(code, cli):
    for line in code.splitlines():
        program, *arguments = shlex.split(line, comments=True)
        assert (program, cli(*arguments).returncode) == ("tourney", 0)


def test_the_example_preset_loads(night, tmp_path):
    [preset] = re.findall(r"```toml\n(.*?)```", PAGES["settings.md"], re.S)
    (tmp_path / "ours.toml").write_text(preset, encoding="utf-8")
    assert len(night.club.new("Ours", preset=str(tmp_path / "ours.toml")).status()["levels"]) == 3


def as_listed(key):
    """The keys of rebuys, add-ons and re-entries share one table."""
    return re.sub(rf"^({'|'.join(OFFERS)})\.", ".", key)


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("commands.md", [f"`{verb}" for verb in COMMANDS]),
        ("settings.md", [f"`{as_listed(key)}`" for key in (*KEYS, *LEVEL_KEYS)]),
        ("command-line.md", [f"`{name}" for name in tourney.list_commands(None)]),
        ("index.md", [f"({name})" for name in PAGES if name != "index.md"]),
    ],
)
def test_nothing_is_left_out(page, names):
    assert [name for name in names if name not in PAGES[page]] == []


def test_every_key_of_the_status_is_named(night):
    friday = night.club.new("Friday")
    friday.do("register Ana, Bo")
    status = friday.status()
    keys = {*status, *status["clock"], *status["money"], *status["levels"][0], *status["players"][0]}
    assert [key for key in keys if f"`{key}`" not in PAGES["command-line.md"]] == []


@pytest.mark.parametrize("code", ["pt_BR", "vi", "es", "de"])
def test_help_finds_the_pictures_and_links_of_a_translated_page(code):
    with reading_in(find_language(code)):
        text = manual()["first-night.md"].text
    targets = re.compile(r"\]\((.+?)\)")
    assert text != PAGES["first-night.md"]
    assert targets.findall(text) == targets.findall(PAGES["first-night.md"])


def test_every_link_leads_to_a_page_and_a_heading():
    headings = {name: {"", *map(anchor, re.findall(r"^#+ (.+)", text, re.M))} for name, text in PAGES.items()}
    broken = [
        (name, page, heading)
        for name, text in PAGES.items()
        for page, heading in re.findall(r"\]\(([\w-]+\.md)?(?:#([\w-]+))?\)", text)
        if heading not in headings.get(page or name, ())
    ]
    assert broken == []
