"""A deal among the players who are left: working it out, agreeing on it, and the agreement."""

from functools import partial

from tourney.club import proposed_deal
from tourney.club.questions import deal_places
from tourney.club.tournament import Step
from tourney.floor.actions import counts, deals
from tourney.floor.figures.places import places
from tourney.floor.figures.results import lines
from tourney.floor.model.records import BY_AMOUNTS, Deal
from tourney.floor.model.state import State
from tourney.gui.screens.money.calculator import DealCalculator
from tourney.gui.screens.money.parts import button_row, column_format, in_a_row
from tourney.gui.shell.questions.ask_first import nothing
from tourney.gui.shell.questions.panels import Asking
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Card, Check, Column, EmptyNote, Label, ListView, Row, WhyNot, px
from tourney.gui.widgets.root import focused
from tourney.text import _, ngettext, number_text, ordinal, pgettext
from tourney.views.money_words import counted_stacks, deal_name


def _columns() -> list[Column]:
    return [
        Column(_("Player"), 220),
        Column(_("Chips"), 130, "right"),
        Column(_("Place"), 90, "right"),
        Column(_("Agreed"), 130, "right"),
        Column(_("Gets"), 130, "right"),
    ]


class DealTab(Screen):
    def build(self) -> None:
        self._entries: list[int] = []
        self._shown: Box | None = None
        self._for: int | None = None
        self.note = EmptyNote(self, _("No deal to make"))
        self._build_calculator()
        self._build_agreement()

    def _build_calculator(self) -> None:
        self.calculator = DealCalculator(self, self.app, self._count, self._recalculated)
        row = self.calculator.head
        in_a_row(
            self.button(
                row, _("Agree the deal"), self._agree, key="A", kind="go", why_not=self._why_not_agree
            ),
            self.button(
                row,
                _("End on chip count"),
                self._end,
                why_not=lambda: self.app.why_not(deals.finish_on_chips),
            ),
        )
        self.play_on = Check(row, _("Play on for the places"))
        self.play_on.pack(side="left", padx=px(12))
        self.on_tv = Check(self.calculator.way.master, _("On TV"), on_change=self._show_the_room)
        self.on_tv.place(relx=1, y=px(6), anchor="ne")

    def _build_agreement(self) -> None:
        self.agreement = Card(self)
        row = button_row(self.agreement)
        in_a_row(
            self.button(
                row, _("Print the agreement"), self._print, key="P", kind="go", why_not=self._why_not_print
            ),
            self.button(
                row, _("Call it off"), self._call_off, why_not=lambda: self.app.why_not(deals.cancel_deal)
            ),
            self.button(
                row,
                _("Places…"),
                self._change_places,
                why_not=lambda: self.app.why_not(deals.change_places, "shared"),
            ),
        )
        self.terms = Label(row, tone="quiet", fit=True, align="right")
        self.terms.pack(side="right", fill="x", expand=True)
        self.agreed: ListView[int] = ListView(self.agreement, _columns())
        self.agreed.pack(fill="both", expand=True)

    def refresh(self) -> None:
        state = self.state
        if state.deal:
            self._show_agreement(state, state.deal)
        elif state.started and not state.finished and len(state.playing) > 1:
            self._show_calculator(state)
        else:
            if state.finished:
                self.note.detail.set(_("The tournament was played to the end."))
            else:
                self.note.detail.set(_("Once play has begun, those left can agree to split the prizes."))
            self._bring(self.note)

    def enter(self) -> None:
        if self._shown is self.calculator:
            if self.calculator.list.selected is None:
                self.calculator.list.select(0)
            self.calculator.list.focus_set()

    def _bring(self, part: Box) -> None:
        if part is not self._shown:
            if self._shown:
                if str(focused(self)).startswith(f"{self._shown}."):
                    # A field out of sight would go on swallowing Space and every other key.
                    self.focus_set()
                self._shown.pack_forget()
            self._shown = part
            part.pack(fill="both", expand=True)

    def _show_calculator(self, state: State) -> None:
        if self._for != self.tournament.id:
            self._for = self.tournament.id
            self.calculator.start_over(state.settings.currency)
            self.play_on.set(False)
            self.on_tv.set(proposed_deal.proposed(self.tournament) is not None)
        self.calculator.round_like_prizes(state.settings.round_to)
        self._entries = sorted(state.playing)
        entries = [state.entries[entry] for entry in self._entries]
        self.calculator.load(
            [state.name_of(entry.id) for entry in entries],
            [entry.chips if entry.counted else None for entry in entries],
            deals.prizes_left(state),
            _remark_on_count(state),
        )
        self._bring(self.calculator)

    def _show_agreement(self, state: State, deal: Deal) -> None:
        stacks, place = counted_stacks(deal), places(state)
        gets = {entry: lines(state)[state.entries[entry].player].prize.amount for entry in deal.stacks}
        money = column_format([*deal.amounts.values(), *gets.values()], state.settings.currency)

        def row(entry: int) -> Row[int]:
            chips, finish = "", pgettext("still playing", "In")
            if stacks:
                chips = number_text(stacks[entry])
            if entry in place:
                finish = ordinal(place[entry])
            return Row(
                entry,
                [state.name_of(entry), chips, finish, money(deal.amounts.get(entry, 0)), money(gets[entry])],
            )

        self.agreed.show_lazily(
            sorted(deal.stacks, key=lambda entry: (place.get(entry, 0), -deal.stacks[entry], -gets[entry])),
            row,
        )
        self.terms.set(_terms(state, deal))
        self._bring(self.agreement)

    def _recalculated(self) -> None:
        self.update_buttons()
        if self._shown is self.calculator and self.on_tv.get():
            self.after_idle(self._show_the_room)

    def _show_the_room(self) -> None:
        """The television follows the calculator for as long as its shares could be agreed."""
        before = proposed_deal.proposed(self.tournament)
        if self.on_tv.get() and not self._why_not_agree():
            amounts = dict(zip(self._entries, self.calculator.agreed(), strict=True))
            proposed_deal.propose(self.tournament, amounts, self.calculator.question.held_back)
        else:
            proposed_deal.withdraw(self.tournament)
        if proposed_deal.proposed(self.tournament) != before:
            self.app.changed()

    def _count(self, index: int, chips: int) -> None:
        self.app.act(counts.count, {self._entries[index]: chips})

    def _agree(self) -> None:
        calculator = self.calculator
        amounts = dict(zip(self._entries, calculator.agreed(), strict=True))
        held_back, play_on = calculator.question.held_back, self.play_on.get()
        unequal = calculator.kind == "agreed" and len(set(amounts.values())) > 1
        if not unequal or held_back or play_on or deals.all_counted(self.state):
            self.app.act(deals.split_prizes, calculator.kind, amounts, held_back, play_on)
            return

        def agreed(placing: deals.Placing) -> Step:
            return partial(deals.split_and_place, amounts=amounts, held_back=0, placing=placing)

        Asking(self.app, None, nothing).go_on(
            deal_places.ask(self.state, Deal("agreed", {}, amounts), agreed)
        )

    def _change_places(self) -> None:
        def changed(placing: deals.Placing) -> Step:
            return partial(deals.change_places, placing=placing)

        if self.state.deal:
            Asking(self.app, None, nothing).go_on(deal_places.ask(self.state, self.state.deal, changed))

    def _why_not_agree(self) -> WhyNot:
        if self._shown is not self.calculator:
            return _("There is no deal to agree on.")
        return self.calculator.why_not()

    def _end(self) -> None:
        self.app.act(deals.finish_on_chips)

    def _call_off(self) -> None:
        self.app.act(deals.cancel_deal)

    def _print(self) -> None:
        self.app.print_sheet("deal")

    def _why_not_print(self) -> WhyNot:
        if not self.state.deal or not self.state.deal.amounts:
            return _("No deal has been made.")
        return None


def _remark_on_count(state: State) -> str:
    tally = counts.tally(state)
    if tally.uncounted:
        return _("Without a count, an even split shares first place.")
    if tally.difference:
        return ngettext(
            "The stacks total {total}, but {count} chip is in play.",
            "The stacks total {total}, but {count} chips are in play.",
            tally.expected,
            total=tally.counted,
        )
    return ""


def _terms(state: State, deal: Deal) -> str:
    if not deal.amounts:
        return _("Ended on the chip count.")
    return f"{deal_name(deal)}. {_how_placed(state, deal)}"


def _how_placed(state: State, deal: Deal) -> str:
    held = state.money(deal.held_back)
    if deal.play_on:
        if deal.held_back:
            return _("Places come from playing on; the winner also gets {amount}.", amount=held)
        return _("Places come from playing on.")
    if deal.kind == BY_AMOUNTS:
        return _("Places go by the amounts.")
    if counted_stacks(deal):
        if deal.held_back:
            return _("Places go by the chips; the winner also gets {amount}.", amount=held)
        return _("Places go by the chips.")
    if deal.held_back:
        return _("First place is shared; the winner also gets {amount}.", amount=held)
    return _("First place is shared.")
