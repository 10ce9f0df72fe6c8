"""The four questions of a new night: who, when, for how much, and which game."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from tourney.cards.games import GAMES
from tourney.club.questions.bagged import already_bagged
from tourney.club.questions.tickets import what_is_left
from tourney.club.registration import rate_for
from tourney.floor.model.settings import Settings
from tourney.gui.screens.setup.chips_line import ChipsLine
from tourney.gui.screens.setup.controls import Controls, Line
from tourney.gui.screens.setup.draft import NightDraft
from tourney.gui.screens.setup.money_lines import MoneyLines
from tourney.gui.screens.setup.typed_settings import OWN
from tourney.gui.screens.setup.who import NamePicker
from tourney.gui.screens.structure.game_choices import game_choices
from tourney.gui.widgets import Box, Button, Card, Entry, Label, px
from tourney.planning.night_plan import NightPlan
from tourney.planning.rotations import rotation_of, takes_an_ante
from tourney.text import _, ngettext
from tourney.text.dates import date_text, day_text, time_of_day, weekday_name


class QuestionCard(Card):
    """`head` has room to the right of the question."""

    def __init__(self, parent: tk.Misc, question: str) -> None:
        super().__init__(parent, (16, 8))
        self.head = Box(self)
        self.head.pack(fill="x")
        Label(self.head, question, "strong").pack(side="left", pady=px(3))
        self.pack(fill="x", pady=(0, px(8)))


class WhoPlays(QuestionCard):
    def __init__(
        self, parent: tk.Misc, draft: NightDraft, controls: Controls, changed: Callable[[], object]
    ) -> None:
        super().__init__(parent, _("Who is playing?"))
        self._draft, self._controls = draft, controls
        self.entry = Entry(self.head, hint=_("Type or paste names"), width=230)
        self.entry.pack(side="right", pady=px(2))
        self._count = Label(self.head, "", tone="quiet", wrap=True)
        self._count.pack(side="left", fill="x", expand=True, padx=px(8))
        self.names = NamePicker(self, self.entry, draft.club, draft.guests, changed)
        self.names.pack(fill="x")
        self._line = Line(self, controls)
        self._remarks = Label(self, "", tone="attention", wrap=True)

    def show(self, plan: NightPlan) -> None:
        line, settings, who = self._line, plan.setup.settings, self._draft.guests.who()
        players = max(len(who), settings.expected_players or 0)
        tables = -(-players // settings.seats)
        phrases = []
        if who:
            phrases.append(line.choice("paid", _ways_paid()))
        tickets = self._draft.tickets(settings)
        if tickets and self._controls.text("paid") != "ticket":
            phrases.append(line.choice("tickets", self._ways_with(tickets)))
        self._show_remarks(settings, tickets)
        if not who or settings.expected_players or "expected_players" in self._controls.typed:
            expected = line.entry("expected_players", hint=str(plan.players))
            phrases.append(_("Plan for {number} players", number=expected))
        if tables > 1 and players <= min(GAMES[game.game].most_seats for game in rotation_of(plan.setup)):
            text = ngettext("Seat {count} at one table", "Seat all {count} at one table", players)
            phrases.append(line.button("one_table", text, partial(self._controls.set, "seats", str(players))))
        if not set(self.names.last_players) <= set(who):
            phrases.append(line.button("last", _("Last time's players"), self.names.tick_last_players))
        line.say(*phrases)
        if settings.max_tables and tables > settings.max_tables:
            seats = settings.max_tables * settings.seats
            waiting = ngettext(
                "{count} will wait for a seat", "{count} will wait for a seat", players - seats
            )
            self._count.set(f"{_count_text(len(who), players, settings.max_tables)} · {waiting}")
        else:
            self._count.set(_count_text(len(who), players, tables))

    def _ways_with(self, tickets: dict[int, int]) -> dict[str, str]:
        return {
            "use": ngettext("Use the ticket", "Use the tickets", len(tickets)),
            "keep": ngettext("Keep the ticket", "Keep the tickets", len(tickets)),
        }

    def _show_remarks(self, settings: Settings, tickets: dict[int, int]) -> None:
        club, said = self._draft.club, []
        names, bags = club.roster.names, club.bags_held(settings.flight_of)
        if self._controls.text("tickets") == "use" or self._controls.text("paid") == "ticket":
            for player, value in tickets.items():
                price = settings.price("entry", rate_for(settings, club.now(), club.roster.people[player]))
                said.append(what_is_left(names[player], value, price.total, settings.currency))
        said += [
            already_bagged(names[each], bags[each]) for each in self._draft.known_players() if each in bags
        ]
        self._remarks.set(" ".join(said))
        if said:
            self._remarks.pack(fill="x", pady=(0, px(4)))
        else:
            self._remarks.pack_forget()


class When(QuestionCard):
    def __init__(self, parent: tk.Misc, draft: NightDraft, controls: Controls) -> None:
        super().__init__(parent, _("When?"))
        self._draft, self._controls = draft, controls
        self._line = Line(self, controls)
        self._other_way = Button(self.head, "", self._switch, kind="link", height=24)
        self._other_way.pack(side="right")
        self._understood = Label(self.head, "", tone="quiet", fit=True)
        self._understood.pack(side="left", fill="x", expand=True, padx=px(8))

    def show(self, _plan: NightPlan) -> None:
        line, draft = self._line, self._draft
        start = line.entry("start", 76, _("now"))
        day = line.entry("date", 104, _("Today"))
        if draft.by_finish:
            finish = line.entry("done_by", 76)
            times = _("Start at {start} and be done by {finish}", start=start, finish=finish)
            self._other_way.set(_("Or choose the blinds yourself"))
        else:
            minutes = line.entry("minutes", hint=_("Varies"))
            times = _(
                "Start at {start} with blinds {preset} and {minutes} minutes a level",
                start=start,
                preset=line.choice("blinds", draft.blinds_names),
                minutes=minutes,
            )
            self._other_way.set(_("Or say when to be done"))
        line.say(day, times, self._who_starts())
        self._understood.set("")
        if draft.day and "date" not in draft.faults:
            self._understood.set(f"{weekday_name(draft.day.weekday())}, {day_text(draft.day)}")

    def _who_starts(self) -> str:
        draft = self._draft
        if not draft.starts_later:
            return ""
        date, time = date_text(draft.start), time_of_day(draft.start)
        options = {
            "no": _("The clock waits for me to start it"),
            "yes": _("The clock starts by itself on {date} at {time}", date=date, time=time),
        }
        return self._line.choice("starts_itself", options)

    def _switch(self) -> None:
        self._controls.set("by_finish", "no" if self._draft.by_finish else "yes")


class HowMuch(QuestionCard):
    def __init__(self, parent: tk.Misc, draft: NightDraft, controls: Controls) -> None:
        super().__init__(parent, _("For how much?"))
        self._lines = MoneyLines(self, controls, draft.club)

    def show(self, plan: NightPlan) -> None:
        self._lines.show(plan.setup)


class WhichGame(QuestionCard):
    def __init__(self, parent: tk.Misc, controls: Controls) -> None:
        super().__init__(parent, _("Which game?"))
        self._controls = controls
        self._game, self._chips = Line(self, controls), ChipsLine(self, controls)

    def show(self, plan: NightPlan) -> None:
        line = self._game
        rotation = rotation_of(plan.setup)
        games = game_choices(rotation)[0] | {OWN: _("Other games…")}
        antes = {
            "none": _("No ante"),
            "big_blind": _("Big blind ante"),
            "button": _("Button ante"),
            "each": _("An ante from everyone"),
        }
        game, ante = line.choice("game", games), line.choice("ante", antes)
        if self._controls.text("game") == OWN:
            game += " " + line.entry("games", 200, _("Omaha, Razz, Pineapple"))
        changing = []
        if len(rotation) > 1:
            changing.append(self._changing())
        if not takes_an_ante(rotation):
            line.say(game, *changing)
        elif self._controls.text("ante") == "none":
            line.say(game, ante, *changing)
        else:
            level = line.entry("ante_from", 44)
            line.say(game, ante, _("From level {level}", level=level), *changing)
        self._chips.show(plan.setup.settings.chips)

    def _changing(self) -> str:
        ways = {
            "level": _("A new game each level"),
            "round": _("A new game each round"),
            "hands": _("A new game after so many hands"),
        }
        choice = self._game.choice("change", ways)
        if self._controls.text("change") == "hands":
            return f"{choice} {self._game.entry('game_hands', 44)}"
        return choice


def _count_text(named: int, players: int, tables: int) -> str:
    if not players:
        return _("Names can also wait.")
    if 0 < named < players:
        return ngettext(
            "{named} of {players}, at {count} table",
            "{named} of {players}, at {count} tables",
            tables,
            named=named,
            players=players,
        )
    return ngettext("{players}, at {count} table", "{players}, at {count} tables", tables, players=players)


def _ways_paid() -> dict[str, str]:
    return {
        "cash": _("They have all paid, in cash"),
        "card": _("They have all paid, by card"),
        "transfer": _("They have all paid, by transfer"),
        "ticket": _("They have all paid, with tickets"),
        "": _("Nobody has paid yet"),
        "expected": _("They are expected, and check in later"),
    }
