"""`--lang` changes the text for people, and nothing that a program reads."""

import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from tourney.cli.main import tourney
from tourney.cli.subcommands import LOADERS
from tourney.club.club import Club
from tourney.errors import Refused
from tourney.text.language import ENGLISH, set_usual_language

HANDS = Path(__file__).parents[1] / "formats/0.1.0/club/hands.phhs"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs in this process, on a club with a finished night and a paused one. No name is in Latin letters."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(HANDS, "hands.phhs")
    Path("levels.csv").write_text("small blind,big blind,minutes\n25,50,20\n100,200,20\n500,1000,20\n")
    with Club(tmp_path / "club.tourney") as club:
        for name, last in (("Среда", "out Борис by Анна"), ("Пятница", "pause")):
            night = club.new(name, preset="turbo")
            for line in ("register Анна, Борис, Вера", "start", "out Вера by Анна", last):
                night.do(line)

    def run(language, *arguments):
        return CliRunner().invoke(tourney, ["--club", "club.tourney", "--lang", language, *arguments])

    yield run
    set_usual_language(ENGLISH)


def english_in(text):
    return re.findall(r"\b[A-Za-z]{2,}\b", text)


@pytest.mark.parametrize(
    "line",
    [
        "status",
        "status -t Среда",
        "league",
        "payouts --entries 40 --pool 12000",
        "deal --stacks 5000,3000 --prizes 1500,300",
        "design --players 9 --hours 3 --stack 10000 --chips 25,100,500",
        "forecast --structure levels.csv --players 9 --chips 20000",
        "hand replay hands.phhs",
        "rehearse --players 3 --seed 1",
    ],
)
def test_json_is_the_same_in_every_language(run, line):
    english, pseudo = (run(language, *line.split(), "--json") for language in ("en", "pseudo"))
    assert english.stdout.startswith("{")
    assert (pseudo.exit_code, pseudo.stdout) == (english.exit_code, english.stdout)


@pytest.mark.parametrize("kind", ["results", "players", "structure", "standings", "roster", "history"])
@pytest.mark.parametrize("ending", ["csv", "json"])
def test_exported_tables_are_the_same_in_every_language(run, kind, ending):
    for language in ("en", "pseudo"):
        assert run(language, "-t", "Среда", "export", kind, "-o", f"{language}.{ending}").exit_code == 0
    assert Path(f"pseudo.{ending}").read_bytes() == Path(f"en.{ending}").read_bytes()


@pytest.mark.parametrize(
    "arguments", [["status"], ["status", "-t", "Среда"], ["league"], ["do", "resume", "out Борис", "undo"]]
)
def test_text_holds_no_plain_english(run, arguments):
    done = run("pseudo", *arguments)
    assert done.exit_code == 0 and done.stdout
    assert english_in(done.output) == []


@pytest.mark.parametrize(
    "arguments",
    [
        ["do", "out Вера"],
        ["do", "out Глеб"],
        ["status", "-t", "Вторник"],
        ["league", "--season", "Зима"],
        ["payouts", "--entries", "0", "--pool", "5"],
        ["payouts", "--entries", "9", "--pool", "5", "--payouts", "60,30"],
        ["rehearse", "--players", "1"],
    ],
)
def test_refusals_hold_no_plain_english(run, arguments):
    refusal = run("pseudo", *arguments).exception
    assert isinstance(refusal, Refused)
    assert english_in(str(refusal)) == []


@pytest.mark.parametrize("name", LOADERS)
def test_help_is_translated(run, name):
    english, pseudo = (run(language, name, "--help").stdout for language in ("en", "pseudo"))
    assert {"Usage", "Options", "Show", "exit"} <= set(english_in(english)) - set(english_in(pseudo))
    assert english_in(pseudo.split("\n\n")[1]) == []


def test_the_variable_picks_the_language_and_the_flag_beats_it(cli, monkeypatch):
    monkeypatch.setenv("TOURNEY_LANG", "pseudo")
    assert "Run a poker" not in cli("--help").stdout
    assert "Run a poker" in cli("--help", "--lang", "en").stdout
    assert english_in(cli("payouts", "--entries", "0", "--pool", "5", status=1).stderr) == []


def test_an_unknown_language_is_refused_before_anything_is_done(cli, tmp_path):
    assert 'There is no language "xx": use en' in cli("--lang", "xx", "new", "Friday", status=1).stderr
    assert not (tmp_path / "club.tourney").exists()


def test_bots_are_worded_in_the_summary_but_not_in_the_hands(run):
    for language in ("en", "pseudo"):
        done = run(language, "rehearse", "--players", "3", "--seed", "1", "--hands", f"{language}.phhs")
    assert english_in(done.stdout) == []
    assert Path("pseudo.phhs").read_bytes() == Path("en.phhs").read_bytes()
    assert b"'Bot 3'" in Path("en.phhs").read_bytes()
