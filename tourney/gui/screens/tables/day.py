"""The end of a day, step by step: last hands, bags, redraw, papers, and resuming."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from tourney.floor.actions import clock_actions, counts, seating
from tourney.floor.model.events import DayEnded, Seated
from tourney.floor.model.state import State
from tourney.gui.screens.desk.counting import count_chips
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Button, Label, px
from tourney.gui.widgets.theme import Tone
from tourney.text import listed
from tourney.text.dates import clock_text
from tourney.words import counted

if TYPE_CHECKING:
    from tourney.club.tournament import Tournament

_SHEETS = {"seating": "seating", "chips": "chip-counts"}
_COPY = "copy"
_MADE: WeakKeyDictionary[Tournament, tuple[State, dict[str, str]]] = WeakKeyDictionary()


def end_of_day(app: PanelHost) -> None:
    """Ends the day, if it has not ended yet."""
    tournament = app.require_tournament()
    if tournament.state.last_hands is None:
        app.act(counts.end_day)
    state, reading = tournament.state, tournament.clock()
    where = "the break" if reading.on_break else f"level {reading.number}"
    hands = counted(state.last_hands or 0, "more hand")
    text = (
        f"Each table plays {hands}. The clock waits in {where} with {clock_text(reading.remaining_s)} left."
    )
    panel = app.panel(f"End of day {state.day}", text, width=720)

    def show() -> None:
        _show_bags(tournament.state, bags)
        if seats:
            seats.report(_redrawn(tournament), "Draw new seats for the next day.")
        papers.report(_printed(tournament), "Lists by name, table and chips.")
        copy.report(_made(tournament).get(_COPY, ""), "One file that opens on another laptop.")

    bags, seats = _Step(panel.body, ("Count bags", partial(count_chips, app))), None
    panel.first_field = bags.button
    if not state.settings.counts_only:
        seats = _Step(panel.body, ("Redraw", lambda: app.act(seating.draw)))
    papers = _Step(panel.body, *((f"Print {word}", partial(_print, app, word)) for word in _SHEETS))
    copy = _Step(panel.body, ("Save a copy", partial(_save_copy, app)))
    panel.add_button(f"Begin day {state.day + 1}", lambda: app.act(clock_actions.resume))
    panel.on_refresh = show
    show()


class _Step(Box):
    """What is to be done, or how it went, beside its buttons."""

    def __init__(self, parent: Box, *offers: tuple[str, Callable[[], object]]) -> None:
        super().__init__(parent)
        self.pack(fill="x", pady=(0, px(8)))
        buttons = Box(self)
        buttons.pack(side="right")
        for label, command in offers:
            self.button = Button(buttons, label, command, width=128)
            self.button.pack(side="left", padx=(px(4), 0))
        self.words = Label(self, wrap=True)
        self.words.pack(side="left", fill="x", expand=True)

    def report(self, done: str, to_do: str) -> None:
        self.words.set(done or to_do, "go" if done else "text")


def _show_bags(state: State, step: _Step) -> None:
    text, tone = _tally(state)
    step.words.set(text, tone)
    step.button.set("Count bags", "plain" if tone == "go" else "go")


def _redrawn(tournament: Tournament) -> str:
    """From the log, so that it outlasts the panel and follows an undo."""
    state = tournament.state
    events = (event for row in reversed(tournament.standing_rows()) for event in row.events)
    since = takewhile(lambda event: not isinstance(event, DayEnded), events)
    if not any(isinstance(event, Seated) and event.draw for event in since):
        return ""
    return f"{counted(len(state.seats), 'seat')} drawn at {counted(len(state.open_tables), 'table')}."


def _made(tournament: Tournament) -> dict[str, str]:
    """The papers and the copy made of the present state. Any later action puts them out of date."""
    if tournament not in _MADE or _MADE[tournament][0] is not tournament.state:
        _MADE[tournament] = (tournament.state, {})
    return _MADE[tournament][1]


def _print(app: PanelHost, word: str) -> None:
    app.print_sheet(_SHEETS[word])
    _made(app.require_tournament())[word] = word
    app.changed()


def _printed(tournament: Tournament) -> str:
    words = [word for word in _SHEETS if word in _made(tournament)]
    return f"Opened for printing: {listed(words)}." if words else ""


def _tally(state: State) -> tuple[str, Tone]:
    bags = counts.tally(state)
    text = f"{bags.counted:,} of {bags.expected:,} chips bagged"
    if bags.uncounted:
        return f"{text}; {counted(len(bags.uncounted), 'bag')} to count.", "text"
    if bags.difference:
        return f"{text}: {abs(bags.difference):,} {'over' if bags.difference > 0 else 'short'}.", "attention"
    return f"{text}: it adds up.", "go"


def _save_copy(app: PanelHost) -> None:
    club, state = app.club, app.require_tournament().state
    made = _made(app.require_tournament())
    kinds = {"Club files": ".tourney"}

    def saved(name: str) -> None:
        app.toast(f"Saved {name}.")
        made[_COPY] = f"Saved as {name}."
        app.changed()

    suggested = f"{club.path.stem} day {state.day}.tourney"
    if path := app.files.to_save("Save a copy of the club", suggested, kinds):
        app.background.run(
            lambda _: club.backups.copy_to(path),
            lambda _: saved(path.name),
            "Copying the club",
        )
