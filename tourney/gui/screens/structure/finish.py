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
from tourney.text import Message, _, listed, ngettext
from tourney.text.dates import time_of_day

_ASK = Message(
    "Type a time, and tourney proposes lengths for the levels to come. Played ones stay as they are."
)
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
        self._deadline = form.entry(_("We must be out by"), hint="23:30", span=2)
        self._hard = form.check(_("Even on a slow night"), True, span=2)
        self._players = form.entry(_("If players were"))
        # Translators: this label follows "If players were" and its number.
        self._chips = form.entry(_("and chips in play"))
        self._apply = self.button(
            side, _("Use these lengths"), self._use, key="Ctrl+Enter", kind="go", why_not=self._why_not
        )
        self._apply.pack(side="bottom", fill="x")
        self._advice = Label(side, str(_ASK), tone="quiet", wrap=True)
        self._advice.pack(fill="x")
        main = Card(self)
        main.pack(fill="both", expand=True)
        figures = Box(main)
        figures.pack(fill="x", pady=(0, px(12)))
        self._figures = [
            Figure(figures, name)
            for name in (_("Likely finish"), _("Eight nights in ten"), _("Reckoned from"))
        ]
        for figure in self._figures:
            figure.pack(side="left", anchor="n", padx=(0, px(24)))
        Caption(main, _("Hours on the clock")).pack(side="bottom")
        self.chart = Chart(main, 120, empty=_("Register players, or type how many you expect."))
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
            more = typed - players
            if self.state.started:
                more = max(more, 0)
            players, chips = typed, chips + more * self.state.settings.stack
        if self._chips.get():
            chips = parse_chips(self._chips.get())
        return players, chips

    def _show(self, view: Outlook | None) -> None:
        likely, spread, basis = self._figures
        if view and self.state.status != "running" and not self.state.starts_at:
            likely.caption.set(_("Finish, starting now"))
        else:
            likely.caption.set(_("Likely finish"))
        if view and view.chips != chips_in_play(self.state):
            basis.caption.set(_("Expected field"))
        else:
            basis.caption.set(_("Reckoned from"))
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

    def _advise(self, now: int, field: tuple[int, int]) -> None:
        if not self._deadline.get():
            self._advice.set(str(_ASK), "quiet")
            return
        begins = now
        if not self.state.started:
            begins = max(now, self.state.starts_at or now)
        deadline = next_time_of_day(self._deadline.get(), begins)
        if self._hard.get():
            proposal = finish_by(self.state, now, deadline, field)
        else:
            proposal = _gentlest(self.state, now, deadline, field)
        view = outlook(self.state, now, field, proposal.levels)
        assert view
        safe = view.moment(view.minutes.late) <= deadline
        if proposal.changed:
            self._proposal = proposal
            said = [self._cuts(proposal)]
        elif safe or not self._hard.get():
            said = [_("No change is needed.")]
        else:
            said = [_("No level can be cut.")]
        said.append(
            _("The likely finish is {time} ({range}).", time=time_of_day(view.likely), range=view.range_text)
        )
        if not safe:
            said.append(_("A slow night would still run over."))
        self._advice.set(" ".join(said), "text")

    def _cuts(self, proposal: Proposal) -> str:
        rows = zip(level_numbers(proposal.levels), self.state.levels, proposal.levels, strict=True)
        cuts = [(number, old.minutes, new.minutes) for number, old, new in rows if old != new]
        lengths = dict.fromkeys(
            ngettext(
                "{count} minute instead of {before}", "{count} minutes instead of {before}", new, before=old
            )
            for _number, old, new in cuts
        )
        # Translators: {lengths} lists items such as "15 minutes instead of 20".
        return _("From level {number}, play {lengths}.", number=cuts[0][0], lengths=listed(lengths, most=3))

    def _why_not(self) -> str | None:
        if not self._proposal:
            return self._advice.text
        return None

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
