"""When the night will end, and what to change if that is too late."""

from functools import partial

from tourney.club.actions.times import next_time_of_day
from tourney.errors import Refused
from tourney.floor.actions import clock_actions
from tourney.floor.model.clock import runs_from
from tourney.floor.model.structure import LONGEST_LEVEL_MINUTES
from tourney.gui.screens.structure.preview import chart_structure, strut
from tourney.gui.screens.structure.remedy_list import RemedyList
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Caption, Card, Chart, Entry, Figure, Form, Label, px
from tourney.gui.widgets.entry import whole_number
from tourney.money.amounts import parse_chips
from tourney.planning.catching_up import Remedy, RemedyKind, remedies
from tourney.planning.outlook import Outlook, final_field, outlook
from tourney.planning.tonight import forecast_caveat, running_late
from tourney.text import Message, _, ngettext
from tourney.text.dates import time_of_day

_ASK = Message("Running late? Type a time or some minutes, and choose how to end sooner.")


class FinishTab(Screen):
    def build(self) -> None:
        self._offered: list[Remedy] = []
        self._minute = 0
        side = Card(self)
        side.pack(side="right", fill="y", padx=(px(12), 0))
        strut(side, 288)
        form = Form(side, 2, on_change=self.repaint)
        form.pack(fill="x")
        self._deadline = form.entry(_("We must be out by"), hint="23:30", span=2)
        self._hard = form.check(_("Even on a slow night"), True, span=2)
        self._sooner = form.entry(_("Or end sooner by, in minutes"), hint="30", span=2)
        self._players = form.entry(_("If players were"))
        # Translators: this label follows "If players were" and its number.
        self._chips = form.entry(_("and chips in play"))
        self._deadline.on_change = partial(self._typed_in, self._deadline, self._sooner)
        self._sooner.on_change = partial(self._typed_in, self._sooner, self._deadline)
        self._advice = Label(side, str(_ASK), tone="quiet", wrap=True)
        self._advice.pack(fill="x")
        main = Card(self)
        main.pack(fill="both", expand=True)
        figures = Box(main)
        figures.pack(fill="x", pady=(0, px(12)))
        self._figures = [
            Figure(figures, name)
            for name in (_("Likely finish"), _("Quick night to slow night"), _("Planned for"))
        ]
        for figure in self._figures:
            figure.pack(side="left", anchor="n", padx=(0, px(24)))
        self._ways, self._picture = RemedyList(main, self._take), Box(main)
        Caption(self._picture, _("Hours on the clock")).pack(side="bottom")
        self.chart = Chart(self._picture, 120, empty=_("Register players, or type how many you expect."))
        self.chart.pack(fill="both", expand=True)

    def enter(self) -> None:
        self._deadline.focus_set()

    def tick(self) -> None:
        if self._minute != self.app.club.now() // 60_000:
            self.repaint()

    def refresh(self) -> None:
        now = self.app.club.now()
        self._minute = now // 60_000
        try:
            field = self._field()
            view = outlook(self.state, now, field)
            self._show(view)
            self._offer(self._remedies(now, field, view), view)
        except Refused as refusal:
            self._offer([], None)
            self._advice.set(str(refusal), "attention")

    def _field(self) -> tuple[int, int]:
        """As it stands, or as typed. More players bring their own stacks; fewer leave theirs behind."""
        players, chips = final_field(self.state, self.app.club.now())
        if self._players.get():
            typed = whole_number(self._players.get(), 2, 100_000)
            more = typed - players
            if self.state.started:
                more = max(more, 0)
            players, chips = typed, chips + more * self.state.settings.stack
        if self._chips.get():
            chips = parse_chips(self._chips.get())
        return players, chips

    def _show(self, view: Outlook | None) -> None:
        likely, spread, basis = self._figures
        if view and self.state.status != "running" and not self.state.planned_start:
            likely.caption.set(_("Finish, starting now"))
        else:
            likely.caption.set(_("Likely finish"))
        if view is None:
            if self.state.finished_at:
                likely.set(time_of_day(self.state.finished_at), _("It is over"))
            else:
                likely.set("–", "")
            spread.set("–", "")
            basis.set("–", "")
            self.chart.lines([])
            return
        finish, finish_range = view.texts
        likely.set(finish, "", "go")
        spread.set(finish_range, "")
        basis.set(
            ngettext("{count} player", "{count} players", view.players),
            ngettext("{count} chip", "{count} chips", view.chips),
        )
        marks: list[tuple[float, str]] = [(view.minutes.likely, _("likely end"))]
        if self.state.started:
            marks.insert(0, (view.played, _("now")))
        began = max(view.players, len(self.state.latest))
        chart_structure(self.chart, self.state.levels, began, max(view.chips, began), marks)

    def _remedies(self, now: int, field: tuple[int, int], view: Outlook | None) -> list[Remedy]:
        if self._sooner.get() and view:
            minutes = whole_number(self._sooner.get(), 1, LONGEST_LEVEL_MINUTES)
            late = running_late(self.state, now, view.moment(view.minutes.likely - minutes), field, False)
        elif self._deadline.get():
            deadline = next_time_of_day(self._deadline.get(), runs_from(self.state, now))
            late = running_late(self.state, now, deadline, field, self._hard.get())
        else:
            self._advice.set(f"{_ASK} {forecast_caveat(self.state)}".strip(), "quiet")
            return []
        found = remedies(late)
        if view and late.in_time(view.minutes):
            self._advice.set(_("No change is needed."), "text")
        elif any(remedy.enough for remedy in found):
            self._advice.set(_("Choose a way. What has been played stays as it is."), "text")
        else:
            text = _("No sensible change is enough. Agree now to stop at a set time and count the chips.")
            self._advice.set(text, "attention")
        return found

    def _offer(self, found: list[Remedy], view: Outlook | None) -> None:
        """The ways take the chart's place."""
        self._offered = found
        if found and view:
            self._picture.pack_forget()
            self._ways.show(found, view)
            self._ways.pack(fill="x", pady=(px(8), 0))
        else:
            self._ways.pack_forget()
            self._picture.pack(fill="both", expand=True)

    def _typed_in(self, typed: Entry, other: Entry) -> None:
        if typed.get():
            other.set("")
        self.repaint()

    def _take(self, kind: RemedyKind) -> None:
        self.refresh()  # the clock has moved on since the ways were shown
        for remedy in self._offered:
            if remedy.kind == kind:
                self._sooner.set("")  # or it would ask for as much again
                self.app.act(clock_actions.edit_structure, remedy.levels)
