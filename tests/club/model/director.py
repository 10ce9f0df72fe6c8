"""Gives each command to tourney and to the model, and compares the two."""

import pickle
from collections import Counter
from decimal import Decimal

import pytest

from tests.club.model.books import Books
from tests.club.model.desk import Desk, Impossible, Unsaid, need
from tests.club.model.steps import STEPS, written
from tourney import NeedsOverride, Refused
from tourney.club import roster_edits
from tourney.floor.figures import box_totals

MESSAGES = ("announce", "time")


def cents(text):
    return int(Decimal(text) * 100)


def shown(tournament):
    """What tourney says, as one flat dictionary so that a difference names itself."""
    status = tournament.status()
    found = {key: status[key] for key in ("entries", "rebuys", "addons", "players_left", "chips_in_play")}
    found |= {key: cents(amount) for key, amount in status["money"].items()}
    found["prizes"] = [cents(prize) for prize in status["prizes"]]
    found["finished"] = status["state"] == "finished"
    found["held"] = {way.lower(): amount for way, amount in box_totals.books(tournament.state).held if amount}
    # Two who have been merged keep a line each.
    for name in {player["name"] for player in status["players"]}:
        lines = [player for player in status["players"] if player["name"] == name]
        found[name, "places"] = sorted(line["place"] for line in lines if line["place"])
        found[name, "knockouts"] = sum(line["knockouts"] for line in lines)
        for key in ("spent", "owes", "prize", "bounties"):
            found[name, key] = sum(cents(line[key]) for line in lines)
    return found


def reckoned(books):
    sold = Counter(sale.kind for sale in books.sales)
    found = books.totals() | {
        "entries": len(books.entries),
        "rebuys": sold["rebuy"],
        "addons": sold["addon"],
        "players_left": len(books.playing()),
        "chips_in_play": books.chips(),
        "prizes": books.prizes(),
        "finished": books.finished,
        "held": books.held(),
    }
    places = [(place, books.person(name)) for place, names in books.finishers().items() for name in names]
    columns = {"knockouts": books.knockouts(), "prize": books.prizes_won(), "bounties": books.bounties_won()}
    for name in map(books.person, books.latest()):
        found |= {(name, key): books.by_person(column)[name] for key, column in columns.items()}
        found[name, "places"] = sorted(place for place, each in places if each == name)
        found[name, "spent"] = books.spent(name)
        found[name, "owes"] = books.owes(name)
    return found


class Director:
    def __init__(self, night, settings, room):
        typed = {key: written(key, value) for key, value in settings.items()}
        night.club.file.db.pragma("synchronous", 0)
        self.night, self.books = night, Books(dict(settings))
        self.tournament = night.club.new("Friday", settings={"currency": "USD", **typed, **room})
        self.opening, self.done, self.undone, self.started = self.books, [], [], False
        self.script, self.accepted, self.refused = [f"# {typed | room}"], Counter(), Counter()

    def start(self):
        self.tournament.do("start")
        self.script.append("start")
        self.started = True

    def merge(self, duplicate, keep):
        """Two people in one night are merged only once it is over."""
        club = self.night.club
        players = [club.roster.called(name)[0] for name in (duplicate, keep)]
        if not self.books.finished:
            with pytest.raises(Refused):
                roster_edits.merge(club, *players, "one person")
            self.refused["merge"] += 1
            return
        roster_edits.merge(club, *players, "one person")
        self.script.append(f"# merge {duplicate} into {keep}")
        self.books.merged[duplicate] = keep
        self.accepted["merge"] += 1
        self.compare(self.tournament)

    def step(self, template, fill):
        self.night.wait(seconds=45)
        if template == "start":
            self.start()
        elif template == "merge":
            self.merge(fill.duplicate, fill.keep)
        else:
            self.command(template, fill)

    def command(self, template, fill):
        line = template.format(**vars(fill))
        players = self.tournament.status()["players"] if self.books.open_hand else []
        tables = {player["name"]: player["table"] for player in players}
        desk = Desk(pickle.loads(pickle.dumps(self.books)), self.started, tables)
        try:
            if line in ("undo", "redo"):
                need(self.done if line == "undo" else self.undone)
            else:
                STEPS[template][1](desk, fill)
                desk.check_odd_cents()
        except Unsaid:
            return
        except Impossible:
            self.expect_refusal(line, Refused, "the table agreed")
            self.refused[template] += 1
        else:
            if desk.needs_reason:
                self.expect_refusal(line, NeedsOverride, None)
            self.expect_done(line, desk.books)
            self.accepted[template] += 1
        self.compare(self.tournament)

    def expect_refusal(self, line, kind, reason):
        try:
            said = self.tournament.do(line, reason)
        except kind:
            return
        self.fail(f'"{line}" should be refused, but gave: {said}')

    def expect_done(self, line, books):
        try:
            self.tournament.do(line, "the table agreed")
        except Refused as refusal:
            self.fail(f'"{line}" should be done, but was refused: {refusal}')
        self.script.append(line)
        if line == "undo":
            self.undone.append(self.done.pop())
        elif line == "redo":
            self.done.append(self.undone.pop())
        else:
            self.done.append((line, books))
            # A message to the room replaces an undone message, but leaves other actions to be redone.
            kept = [each for each in self.undone if not each[0].startswith(MESSAGES)]
            self.undone = kept if line.startswith(MESSAGES) else []
        self.books = self.after_last_action()

    def after_last_action(self):
        actions = [books for line, books in self.done if not line.startswith(MESSAGES)]
        return actions[-1] if actions else self.opening

    def compare(self, tournament):
        got, expected = shown(tournament), reckoned(self.books)
        wrong = [key for key in got | expected if got.get(key) != expected.get(key)]
        if wrong:
            self.fail("; ".join(f"{key} is {got.get(key)}, not {expected.get(key)}" for key in wrong))

    def compare_reopened(self):
        with self.night.another_process() as reopened:
            self.compare(reopened.tournament())

    def fail(self, fault):
        pytest.fail("\n".join([fault, *self.script]), pytrace=False)
