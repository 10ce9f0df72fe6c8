"""What the mouse can do on a player screen that covers the director's own window."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from tourney.club.questions import rebuys
from tourney.errors import NeedsOverride, Refused
from tourney.floor.actions import clock_actions, eliminations
from tourney.floor.figures import cutoffs
from tourney.gui.player_screen.control_bar import COLUMNS, BarButton, BarContent, ControlBar
from tourney.gui.player_screen.screen import PlayerScreen
from tourney.gui.shell.hosts import ServiceHost
from tourney.gui.shell.rebuys import rebuy_step
from tourney.text import _
from tourney.text.alphabets import name_order

if TYPE_CHECKING:
    from tourney.club.tournament import Tournament

REST_MS = 3_000
# Long enough to fetch the money. A question that goes by itself says so.
CHOOSING_REST_MS = 60_000
_NAMES_AT_ONCE = 6 * COLUMNS


class MouseControls:
    """`covers_desk` says whether they may show, and `shut` closes the screen."""

    def __init__(
        self,
        app: ServiceHost,
        tournament: Tournament,
        screen: PlayerScreen,
        covers_desk: Callable[[], bool],
        shut: Callable[[], object],
    ) -> None:
        self._app, self._tournament, self._screen = app, tournament, screen
        self._covers_desk, self._shut = covers_desk, shut
        self.bar = ControlBar(screen, screen.canvas)
        self._question: BarContent | None = None
        self._said = ""
        self._resting = ""
        self._pointer = screen.winfo_pointerxy()
        screen.bind("<Motion>", self._moved, add=True)
        screen.bind("<Button-1>", lambda _event: self._wake(), add=True)
        self.bar.bind("<Destroy>", lambda _event: self._stop_timer())

    def refresh(self) -> None:
        if not self.bar.shown:
            return
        if self._covers_desk():
            self.bar.offer(self._question or self._main())
        else:
            self._sleep()

    def _moved(self, event: tk.Event[tk.Misc]) -> None:
        # Windows reports a motion whenever a widget appears or goes under a pointer at rest.
        if (event.x_root, event.y_root) != self._pointer:
            self._pointer = event.x_root, event.y_root
            self._wake()

    def _wake(self) -> None:
        if not self.bar.shown:
            if not self._covers_desk():
                return
            self.bar.offer(self._main())
            self.bar.fade_in()
            self._screen.show_pointer(True)
        self._stop_timer()
        if self._question:
            self._resting = self._screen.after(CHOOSING_REST_MS, self._give_up_asking)
        else:
            self._resting = self._screen.after(REST_MS, self._sleep)

    def _give_up_asking(self) -> None:
        self._said = _("There was no answer, so nothing was done.")
        self._ask(None)

    def _sleep(self) -> None:
        self._stop_timer()
        self._question, self._said = None, ""
        self.bar.fade_out()
        self._screen.show_pointer(False)

    def _stop_timer(self) -> None:
        if self._resting:
            self._screen.after_cancel(self._resting)
            self._resting = ""

    def _main(self) -> BarContent:
        state, buttons = self._tournament.state, []
        if not state.finished:
            buttons.append(
                self._button(self._clock_text(), partial(self._app.act, clock_actions.start_or_stop))
            )
        if state.started and not state.finished:
            buttons += [
                self._button(_("Previous level"), partial(self._app.act, clock_actions.step, -1)),
                self._button(_("Next level"), partial(self._app.act, clock_actions.step, 1)),
                BarButton(_("Player out…"), self._ask_who_is_out),
            ]
            if state.settings.rebuy.on and cutoffs.is_open(state, self._app.club.now(), "rebuy"):
                buttons.append(BarButton(_("Rebuy…"), self._ask_who_rebuys))
        buttons.append(BarButton(_("Back to the Desk"), self._back_to_desk))
        return BarContent(self._said, buttons)

    def _clock_text(self) -> str:
        if not self._tournament.state.started:
            return _("Start")
        if self._tournament.state.status == "paused":
            return _("Resume")
        return _("Pause")

    def _button(self, text: str, work: Callable[[], str]) -> BarButton:
        return BarButton(text, partial(self._do, work))

    def _do(self, work: Callable[[], str]) -> None:
        """The Desk's messages are out of sight, so the bar says what happened."""
        self._open_tournament()
        try:
            self._said = work()
        except NeedsOverride as rule:
            self._said = _("{rule} To allow it anyway, go back to the Desk.", rule=str(rule))
        except Refused as refusal:
            self._said = str(refusal)
        self._ask(None)

    def _open_tournament(self) -> None:
        if self._app.tournament is not self._tournament:
            self._app.close_panels()
            self._app.open(self._tournament)

    def _ask(self, question: BarContent | None) -> None:
        self._question = question
        self._wake()
        self.refresh()

    def _choose(self, text: str, choices: list[BarButton], extra: list[BarButton], first: int = 0) -> None:
        buttons = list(extra)
        if len(choices) > _NAMES_AT_ONCE:
            following = first + _NAMES_AT_ONCE
            if following >= len(choices):
                following = 0
            buttons.append(BarButton(_("More names"), partial(self._choose, text, choices, extra, following)))
        buttons.append(BarButton(_("Cancel"), partial(self._ask, None)))
        self._ask(BarContent(text, buttons, choices[first : first + _NAMES_AT_ONCE]))

    def _names(self, entries: Iterable[int], chosen: Callable[[int], object]) -> list[BarButton]:
        buttons = [
            BarButton(self._tournament.state.name_of(entry), partial(chosen, entry)) for entry in entries
        ]
        return sorted(buttons, key=lambda button: name_order(button.text))

    def _ask_who_is_out(self) -> None:
        state = self._tournament.state
        if state.settings.counts_only:
            self._do(partial(self._app.do, "out"))
        else:
            self._choose(_("Who is out?"), self._names(state.playing, self._ask_by_whom), [])

    def _ask_by_whom(self, loser: int) -> None:
        """Only a bounty makes it worth a second question."""
        state = self._tournament.state
        if not state.settings.bounty:
            self._bust(loser)
            return
        rivals = self._names((entry for entry in state.playing if entry != loser), partial(self._bust, loser))
        unknown = BarButton(_("Not sure"), partial(self._bust, loser))
        self._choose(_("Who knocked out {name}?", name=state.name_of(loser)), rivals, [unknown])

    def _bust(self, loser: int, *by: int) -> None:
        self._do(partial(self._app.act, eliminations.eliminate, [eliminations.Loser(loser, by=by)]))

    def _ask_who_rebuys(self) -> None:
        state = self._tournament.state
        if state.settings.counts_only:
            self._do(partial(self._app.do, "rebuy"))
        else:
            self._choose(_("Who rebuys?"), self._names(state.latest.values(), self._rebuy), [])

    def _rebuy(self, entry: int) -> None:
        club, state = self._app.club, self._tournament.state
        paying = partial(rebuy_step, [entry], ())

        def sell(answer: str) -> str:
            rebuys.keep_answer(club, answer)
            return self._app.act(paying(answer))

        if not rebuys.must_ask(club, state):
            self._do(partial(self._app.act, paying(rebuys.remembered(club) or "owes")))
            return
        question = rebuys.question(club, state, paying)
        answers = [self._button(each.label, partial(sell, each.word)) for each in question.options]
        self._choose(f"{state.name_of(entry)} · {question.title}", [], answers)

    def _back_to_desk(self) -> None:
        self._open_tournament()
        self._shut()
        self._app.root.deiconify()
        self._app.root.lift()
        self._app.root.focus_force()
        if self._app.panels:
            self._app.panels[-1].take_keyboard()
        else:
            self._app.show("desk")
