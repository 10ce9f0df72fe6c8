"""Watching bots play the tournament's set-up through. Nothing of it is stored."""

import time
from collections.abc import Iterator

from tourney.club.play.rehearsal import MOST_PLAYERS, Played, Rehearsal, bot_name, seats_won_text
from tourney.errors import Refused
from tourney.floor.figures.places import champions, place_of
from tourney.floor.figures.pool import average_stack
from tourney.floor.figures.stakes import stakes
from tourney.floor.model.clock import read
from tourney.floor.model.state import State
from tourney.gui.screens.play import scene
from tourney.gui.screens.play.felt import Felt
from tourney.gui.screens.play.layout import Line, Story, two_cards
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Choice, Entry, Figure, Label, Rule, WhyNot, px
from tourney.text import Message, _, ngettext, number_text, ordinal, pgettext
from tourney.text.durations import hours_text
from tourney.text.labels import Labels

_PAUSES = Labels({1500: Message("Slow"), 300: Message("Quick"), 1: Message("At once")})
"""Milliseconds for which each hand stays on the table."""
_LONGEST_BURST = 0.05
_LINES_KEPT = 300


class RehearseTab(Screen):
    def build(self) -> None:
        main, side = two_cards(self)
        self.rehearsal: Rehearsal | None = None
        self._hands: Iterator[Played] = iter(())
        self._lines: list[Line] = []
        self._timer, self._level = "", 0
        self._shown_for: object = None
        self._build_controls(main)
        self.felt = Felt(main)
        self.felt.pack(fill="both", expand=True)
        grid = Box(side)
        grid.pack(fill="x", padx=px(4))
        grid.columnconfigure((0, 1), weight=1, uniform="figure")
        self._figures = [
            Figure(grid, caption, "–")
            for caption in (pgettext("time so far", "Played"), _("Level"), _("Players"), _("Average"))
        ]
        for n, figure in enumerate(self._figures):
            figure.grid(row=n // 2, column=n % 2, sticky="w", pady=px(4))
        Rule(side).pack(fill="x", pady=px(8))
        self.story = Story(side)
        self.story.pack(fill="both", expand=True)

    def refresh(self) -> None:
        if self._shown_for is not self.tournament:
            self._shown_for, self.rehearsal = self.tournament, None
            self._stop()
            state = self.state
            self._players.set(str(max(len(state.latest), state.settings.expected_players or 0) or 9))
            self.felt.show(
                scene.Scene(headline=_("Watch bots play this set-up"), note=_("Nothing is stored."))
            )
            self.story.show([])
            for figure in self._figures:
                figure.set("–")

    def enter(self) -> None:
        self.felt.focus_set()

    def destroy(self) -> None:
        self._stop()
        super().destroy()

    def _build_controls(self, main: Box) -> None:
        row = Box(main)
        row.pack(side="bottom", fill="x", pady=(px(8), 0))
        self.button(row, _("Rehearse"), self._begin, key="R", kind="go").pack(side="left", anchor="n")
        self._hold = self.button(
            row,
            pgettext("pause a rehearsal", "Hold"),
            self._hold_or_go_on,
            key="H",
            why_not=self._why_not_hold,
        )
        self._hold.pack(side="left", anchor="n", padx=px(4))
        self._speed = Choice(row, _PAUSES, 300, width=120)
        self._speed.pack(side="right", anchor="n")
        self._players = Entry(row, width=150, align="right", on_enter=self._begin)
        self._players.pack(side="right", padx=px(8))
        Label(row, _("Players"), tone="quiet").pack(side="right", anchor="n", pady=px(8))

    def _begin(self) -> None:
        self._stop()
        self.rehearsal = Rehearsal(
            self.tournament.setup, self._players.number(2, MOST_PLAYERS), name=bot_name
        )
        self._hands, self._lines, self._level = iter(self.rehearsal), [], 0
        self.felt.focus_set()
        self._go_on()

    def _why_not_hold(self) -> WhyNot:
        if self.rehearsal and not self.rehearsal.state.finished:
            return None
        return _("No rehearsal is under way.")

    def _hold_or_go_on(self) -> None:
        if self._timer:
            self._stop()
            self._hold.set(_("Go on"))
        else:
            self._go_on()

    def _stop(self) -> None:
        if self._timer:
            self.after_cancel(self._timer)
        self._timer = ""

    def _go_on(self) -> None:
        """Plays up to the next hand at the first table, in bursts short enough to leave the clock ticking."""
        rehearsal, self._timer = self.rehearsal, ""
        if rehearsal is None or not self.winfo_viewable():
            self._hold.set(_("Go on"))
            return
        try:
            watched = self._play_a_burst(rehearsal)
        except Refused as refusal:
            self.rehearsal, watched = None, None
            self._lines.append((str(refusal), "attention"))
        if watched:
            self.felt.show(scene.of_hand(watched.hand, rehearsal.state.tables.get(watched.table)))
        self._show_figures(rehearsal)
        if self.rehearsal and not rehearsal.state.finished:
            self._timer = self.after(self._speed.get() if watched else 1, self._go_on)
        self._hold.set(pgettext("pause a rehearsal", "Hold"))
        self.update_buttons()

    def _play_a_burst(self, rehearsal: Rehearsal) -> Played | None:
        watched, until = None, time.monotonic() + _LONGEST_BURST
        for played in self._hands:
            self._tell(rehearsal, played)
            if played.table <= rehearsal.state.open_tables[0].number:
                watched = played
            if (watched and self._speed.get() > 1) or time.monotonic() > until:
                break
        return watched

    def _tell(self, rehearsal: Rehearsal, played: Played) -> None:
        state, at = rehearsal.state, hours_text(rehearsal.clock_minutes)
        reading = read(state, rehearsal.now)
        if reading.number > self._level:
            self._level = reading.number
            forced = stakes(reading.blinds, state.settings.draw_rules).posted
            self._lines.append((_("Level {number}: {stakes}", number=reading.number, stakes=forced), "quiet"))
        for entry in (played.entries[seat] for seat in played.hand.busted):
            self._lines.append((f"{at}  {_fate(state, entry)}", "text"))
        if state.ending == "seats":
            self._lines.append((seats_won_text(rehearsal), "go"))
        elif state.finished:
            winner = state.name_of(champions(state)[0])
            ending = ngettext(
                "{name} wins after {time} and {count} hand.",
                "{name} wins after {time} and {count} hands.",
                rehearsal.hands,
                name=winner,
                time=at,
            )
            self._lines.append((ending, "go"))

    def _show_figures(self, rehearsal: Rehearsal) -> None:
        state = rehearsal.state
        reading = read(state, rehearsal.now)
        played, level, players, average = self._figures
        played.set(hours_text(rehearsal.clock_minutes))
        level.set(str(reading.number))
        players.set(number_text(len(state.playing)), _("of {total}", total=len(state.latest)))
        blinds = average_stack(state) // reading.blinds.unit
        # Translators: follows a number of big blinds.
        average.set(number_text(blinds), ngettext("blind", "blinds", blinds))
        del self._lines[:-_LINES_KEPT]
        self.story.show(self._lines)


def _fate(state: State, entry: int) -> str:
    name, place = state.name_of(entry), place_of(state, entry)
    if entry in state.out and place:
        return _("{names} out {place}", names=name, place=ordinal(place))
    return _("{name} buys back in", name=name)
