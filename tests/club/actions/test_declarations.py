import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests import command_table
from tests.club.actions.new_action import bonuses, declared  # noqa: F401
from tests.wine import not_under_wine
from tourney import Refused
from tourney.club.actions.asks import Number
from tourney.club.actions.catalogue import ACTIONS
from tourney.club.actions.commands import COMMANDS, completions
from tourney.text import Message


def test_no_name_or_key_is_used_twice():
    words = [word for action in ACTIONS for word in (action.name, *action.spellings, action.key) if word]
    assert [word for word, times in Counter(words).items() if times > 1] == []


def test_every_action_can_be_carried_out():
    assert [each.name for each in ACTIONS if not (each.rule or (each.grammar and each.about))] == []


def test_the_manual_s_table_is_in_step():
    written = command_table.PAGE.read_text(encoding="utf-8")
    assert written == command_table.page_in_step(), "run: python -m tests.command_table"


@pytest.mark.usefixtures("declared")
def test_a_new_action_is_a_command(night):
    night.begin("register Ana, Bo, Chen", "start")
    assert COMMANDS["reward"].usage == "NAME CHIPS once|twice and NAME"
    assert completions(night.tournament, "rew") == ["reward "]
    assert completions(night.tournament, "reward Ana 500 twice and c") == ["reward Ana 500 twice and Chen"]
    for line in ("reward", "reward ana 500 and bo", "reward ana 500 twice", "reward 500 twice and bo"):
        with pytest.raises(Refused, match='Write it as "reward NAME CHIPS'):
            night.do(line)
    night.do("reward ana 500 twice and bo", "shout last orders")
    assert bonuses(night.state) == {"Ana": 1000, "Bo": 1000}
    assert night.state.announcement == "LAST ORDERS"


def test_names_are_completed_from_those_whom_the_action_asks_for(night):
    night.begin("register Ana, Anabel, Bo", "start", "out Ana")
    for line, completed in (
        ("bust a", "bust Anabel"),
        ("re-enter a", "re-enter Ana"),
        ("swap Ana with a", "swap Ana with Anabel"),
        ("credit Ana to b", "credit Ana to Bo"),
    ):
        assert completions(night.tournament, line)[0] == completed


DECLARATIONS = """
from tourney.club.actions.asks import Chips, OnePlayer, Payment, Players, Text
from tourney.club.actions.rule import asking
from tourney.floor.actions import payments, purchases
from tourney.text import Message

asking(purchases.give_chips, Players(), Chips())
asking(purchases.give_chips, Players())  # wrong
asking(purchases.give_chips, OnePlayer(), Chips())  # wrong
asking(purchases.give_chips, Players(), Text(Message("Chips")))  # wrong
asking(purchases.give_chips, Players(), Chips(), Chips())  # wrong
asking(purchases.add_on, Players(), Payment())
asking(payments.collect, Players(), Payment())  # wrong
"""


@not_under_wine("mypy needs bcryptprimitives.dll, which Wine 8 lacks")
def test_mypy_rejects_asks_that_do_not_fit_the_rule():
    command = [sys.executable, "-m", "mypy", "--config-file=", "--follow-imports=silent"]
    command += ["--cache-dir=.mypy_cache/declarations", "-c", DECLARATIONS]
    said = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True).stdout
    wrong = {number for number, line in enumerate(DECLARATIONS.split("\n"), 1) if line.endswith("wrong")}
    assert {int(number) for number in re.findall(r"<string>:(\d+): error", said)} == wrong, said


def test_a_number_is_asked_for_as_a_number():
    ask = Number(Message("Table"), word="to")
    assert (ask.usage, ask.value(None, {"to": " 12"})) == ("to N", 12)
    for typed in ("", "x", "2k", "-1", "1.5", "²", "10000"):
        with pytest.raises(Refused, match="whole number from 0 to 9,999"):
            ask.value(None, {"to": typed})
