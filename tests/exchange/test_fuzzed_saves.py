import os
import re
from random import Random

import pytest

from tests.exchange.made_saves import buy, chop, player, prize, save, three
from tourney.club.standings import standings
from tourney.errors import Refused
from tourney.exchange.tdt import script
from tourney.exchange.tdt.outcome import outcome_of
from tourney.exchange.tdt.saves import parse_save

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))
ODD = [
    "0",
    "-1",
    "1e999",
    "1e-999",
    "0.005",
    "999999999999",
    "null",
    '""',
    '"x"',
    '"NaN"',
    "[]",
    "{}",
    "true",
]
ODD += ["new X(1, 2)", "[[1]]", "alert(1)", "function(){}", '"\\ud800\\x1f1\\x1f"', "}", "(", "'", "\\", "3"]
NAMES = ["Ana", "Bo", "Chen", "Devi", "Eli"]


def wild_night(random, title):
    """Well formed, with times and prizes that need not make sense."""

    def some():
        return random.sample(NAMES, random.choice([0, 1, 1, 2, 3]))

    def sale():
        out = random.choice([None, *[random.randint(-3, 6)] * 5])
        amount, bounty = random.choice([0, 20, 7.77]), random.choice([0, 5])
        return buy(random.randint(-3, 6), out, some(), amount, random.choice([0, 3]), bounty)

    def sales(*numbers):
        return [sale() for _ in range(random.choice(numbers))]

    field = [
        player(
            name, *sales(0, 1, 1, 1, 2, 3), addons=sales(0, 0, 1), CashAdjustment=random.choice([0, 0, -9, 4])
        )
        for name in NAMES
    ]
    prizes = [
        prize(random.randint(0, 6), random.randint(0, 70), *some()) for _ in range(random.randint(0, 4))
    ]
    parts = {
        name: {"CashPercent": random.randint(0, 60), "RelativeRank": random.randint(0, 1)} for name in some()
    }
    money = {"GuaranteedPot": random.choice([0, 90]), "HouseContribution": random.choice([0, 15])}
    return save(field, prizes, [chop(**parts)], title=title, money=money, LeagueName="Pub")


def test_any_night_comes_in_with_its_places_and_what_was_paid(night, bring):
    random = Random(1)
    for number in range(ROUNDS):
        text = wild_night(random, f"Night {number}")
        (arrival,) = bring(text)
        assert arrival.verdict == "imported", arrival.text
        outcome, status = outcome_of(parse_save(text, "USD")), night.status
        assert (status["state"] == "finished") == outcome.finished
        if outcome.finished:
            lines = {each["name"]: each for each in status["players"]}
            place = 1
            for tied in outcome.left + outcome.gone:
                for each in tied:
                    assert lines[each.name]["place"] == place
                    assert abs(int(lines[each.name]["prize"].replace(".", "")) - outcome.paid[each.uuid]) <= 1
                place += len(tied)
        night.club.delete(arrival.tournament) if number % 200 == 199 else night.club.forget(night.tournament)


def test_a_mangled_save_comes_in_or_is_refused_cleanly(night, bring):
    random, verdicts = Random(2), set()
    for number in range(2 * ROUNDS):
        parts = re.findall(r'"[^"]*"|[\w.-]+|.', wild_night(random, f"Night {number}"))
        values = [at + 2 for at, part in enumerate(parts) if part == ":" and parts[at + 2] not in "[{new"]
        for _ in range(random.randint(1, 6)):
            at = random.choice(values) if random.random() < 0.9 else random.randrange(len(parts))
            parts[at] = random.choice(ODD)
        before = len(night.club.tournaments())
        (arrival,) = bring("".join(parts))
        verdicts.add(arrival.verdict)
        assert len(night.club.tournaments()) == before + (arrival.verdict == "imported")
        if arrival.verdict == "imported":
            assert night.status["name"]
    assert {"imported", "skipped"} <= verdicts
    assert standings(night.club).lines


def test_a_save_cut_anywhere_is_refused():
    text = three()
    for end in range(0, len(text), 7):
        with pytest.raises(Refused):
            parse_save(text[:end], "USD")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{T: " + "[" * 100_000, "nested too deeply"),
        ("{T: " + "new A(" * 100_000, "nested too deeply"),
        ("{T: [" + "1," * 3000, "too large"),
        ("{T: {Title: function() { run() }}}", "damaged near character"),
        ("Name,Email", "not a Tournament Director save"),
    ],
    ids=range(5),
)
def test_limits(monkeypatch, text, cause):
    monkeypatch.setattr(script, "MOST_TOKENS", 2000)
    with pytest.raises(Refused, match=cause):
        parse_save(text, "USD")
