"""When the night will end, and what to change if that is too late."""

from tourney.club.actions.times import next_time_of_day
from tourney.errors import Refused
from tourney.floor.actions import clock_actions
from tourney.floor.figures.pool import chips_in_play
from tourney.floor.model.clock import MINUTE
from tourney.floor.model.state import State
from tourney.floor.model.structure import level_numbers
from tourney.gui.screens.structure.preview import chart_structure, strut
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Caption, Card, Chart, Figure, Form, Label, px
from tourney.gui.widgets.entry import whole_number
from tourney.money.amounts import parse_chips
from tourney.planning.forecast import Proposal
from tourney.planning.tonight import Outlook, final_field, finish_by, outlook
from tourney.text import listed
from tourney.text.dates import time_of_day

_ASK = "Type a time, and tourney proposes lengths for the levels to come. Played ones stay as they are."
_STEP = 5 * MINUTE


class FinishTab(Screen):
    def build(self) -> None:
        self._proposal: Proposal | None = None
        self._minute = 0
        side = Card(self)
        side.pack(side="right", fill="y", padx=(px(12), 0))
        strut(side, 288)
        form = Form(side, 2, on_change=self.repaint)
        form.pack(fill="x")
        self._deadline = form.entry("We must be out by", hint="23:30", span=2)
        self._hard = form.check("Even on a slow night", True, span=2)
        self._players, self._chips = form.entry("If players were"), form.entry("and chips in play")
        self._apply = self.button(
            side, "Use these lengths", self._use, key="Ctrl+Enter", kind="go", why_not=self._why_not
        )
        self._apply.pack(side="bottom", fill="x")
        self._advice = Label(side, _ASK, tone="quiet", wrap=True)
        self._advice.pack(fill="x")
        main = Card(self)
        main.pack(fill="both", expand=True)
        figures = Box(main)
        figures.pack(fill="x", pady=(0, px(12)))
        self._figures = [
            Figure(figures, name) for name in ("Likely finish", "Eight nights in ten", "Reckoned from")
        ]
        for figure in self._figures:
            figure.pack(side="left", anchor="n", padx=(0, px(24)))
        Caption(main, "Hours on the clock").pack(side="bottom")
        self.chart = Chart(main, 120, empty="Register players, or type how many you expect.")
        self.chart.pack(fill="both", expand=True)

    def enter(self) -> None:
        self._deadline.focus_set()

    def tick(self) -> None:
        if self._minute != self.app.club.now() // 60_000:
            self.repaint()

    def refresh(self) -> None:
        now, self._proposal = self.app.club.now(), None
        self._minute = now // 60_000
        try:
            field = self._field()
            self._show(outlook(self.state, now, field))
            self._advise(now, field)
        except Refused as refusal:
            self._advice.set(str(refusal), "attention")

    def _field(self) -> tuple[int, int]:
        """As it stands, or as typed. More players bring their own stacks; fewer leave theirs behind."""
        players, chips = final_field(self.state, self.app.club.now())
        if self._players.get():
            typed = whole_number(self._players.get(), 2, 100_000)
            more = max(typed - players, 0) if self.state.started else typed - players
            players, chips = typed, chips + more * self.state.settings.stack
        return players, parse_chips(self._chips.get()) if self._chips.get() else chips

    def _show(self, view: Outlook | None) -> None:
        likely, spread, basis = self._figures
        waiting = view and self.state.status != "running" and not self.state.starts_at
        likely.caption.set("Finish, starting now" if waiting else "Likely finish")
        to_come = view and view.chips != chips_in_play(self.state)
        basis.caption.set("Expected field" if to_come else "Reckoned from")
        if view is None:
            ended = self.state.finished_at
            likely.set(time_of_day(ended) if ended else "–", "It is over" if ended else "")
            spread.set("–", "")
            basis.set("–", "")
            self.chart.lines([])
            return
        finish, finish_range = view.texts
        likely.set(finish, "", "go")
        spread.set(finish_range, "")
        basis.set(f"{view.players:,} players", f"{view.chips:,} chips")
        marks = [(view.played, "now")] * self.state.started + [(view.minutes.likely, "likely end")]
        began = max(view.players, len(self.state.latest))
        chart_structure(self.chart, self.state.levels, began, max(view.chips, began), marks)

    def _advise(self, now: int, field: tuple[int, int]) -> None:
        if not self._deadline.get():
            self._advice.set(_ASK, "quiet")
            return
        begins = now if self.state.started else max(now, self.state.starts_at or now)
        deadline = next_time_of_day(self._deadline.get(), begins)
        proposal = (finish_by if self._hard.get() else _gentlest)(self.state, now, deadline, field)
        view = outlook(self.state, now, field, proposal.levels)
        assert view
        safe = view.moment(view.minutes.late) <= deadline
        risk = "" if safe else " A slow night would still run over."
        finish = f"The likely finish is {time_of_day(view.likely)} ({view.range_text}).{risk}"
        if proposal.changed:
            self._proposal = proposal
            self._advice.set(f"{self._cuts(proposal)} {finish}", "text")
        else:
            verdict = "No change is needed" if safe or not self._hard.get() else "No level can be cut"
            self._advice.set(f"{verdict}. {finish}", "text")

    def _cuts(self, proposal: Proposal) -> str:
        rows = zip(level_numbers(proposal.levels), self.state.levels, proposal.levels, strict=True)
        cuts = [
            (number, f"{new.minutes} minutes instead of {old.minutes}")
            for number, old, new in rows
            if old != new
        ]
        return f"From level {cuts[0][0]}, play {listed(dict.fromkeys(text for _, text in cuts), most=3)}."

    def _why_not(self) -> str | None:
        return None if self._proposal else self._advice.text

    def _use(self) -> None:
        self.refresh()  # the clock has moved on since the proposal was shown
        if self._proposal:
            self.app.act(clock_actions.edit_structure, self._proposal.levels)


def _gentlest(state: State, now: int, deadline: int, field: tuple[int, int]) -> Proposal:
    """The smallest cut with which the likely finish is in time, though a slow night may be later."""
    best, view = finish_by(state, now, deadline, field), outlook(state, now, field)
    assert view
    for allowed in range(deadline, view.moment(view.minutes.late) + _STEP, _STEP):
        gentler = finish_by(state, now, allowed, field)
        if view.moment(gentler.forecast.likely) > deadline:
            break
        best = gentler
    return best
