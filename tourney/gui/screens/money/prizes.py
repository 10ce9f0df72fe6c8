"""The prize list, and what the pool is made of."""

from functools import partial

from msgspec.structs import replace

from tourney.club.payout_tables import usual_shares
from tourney.floor.actions import deals, prize_edits, settings_actions
from tourney.floor.figures import ledger
from tourney.floor.figures.awards import awards
from tourney.floor.figures.items import items_due
from tourney.floor.figures.places import ranks
from tourney.floor.figures.pool import deduction_title, pool, prizes, prizes_under
from tourney.floor.model.state import State
from tourney.gui.screens.money import box_panels
from tourney.gui.screens.money.parts import (
    Group,
    TotalsPane,
    amount_field,
    button_row,
    column_format,
    in_a_row,
    two_cards,
)
from tourney.gui.screens.money.pool_panel import PoolPanel
from tourney.gui.screens.money.sharing_panel import SharingPanel
from tourney.gui.screens.money.tables_panel import TablesPanel
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Button, Cell, Column, Form, ListView, MenuButton, Row, WhyNot, px
from tourney.money.payouts import FixedPrize, Prize
from tourney.money.plans import MOST_PLACES
from tourney.text import _, listed, ngettext, ordinal, percent_text
from tourney.views.flight_words import no_prizes
from tourney.views.money_words import how_shared
from tourney.views.ticket_words import about_tickets


def _columns(with_notes: bool) -> list[Column]:
    notes = Column("", 24)
    if with_notes:
        notes = Column("", 110, stretch=True, fits=[_("set by hand")])
    return [
        Column(_("Place"), 64),
        Column(_("Prize"), 120, "right"),
        Column(_("Of the pool"), 110, "right"),
        notes,
        Column(_("Won by"), 210, stretch=True),
        Column("", 84, "right", fits=[_("To pay"), _("Paid")]),
    ]


class PrizesTab(Screen):
    def build(self) -> None:
        main, side = two_cards(self, 332)
        row = button_row(main)
        more = [
            self.action(
                _("Set this prize by hand…"), self._edit_selected, key="E", why_not=self._why_not_edit
            ),
            self.action(_("Add a prize…"), self._add, key="A", why_not=self._why_not_add),
            self.action(
                _("Clear the amounts set by hand"),
                lambda: self.app.act(prize_edits.clear_edits),
                why_not=self._why_not_clear,
            ),
            self.action(_("The club's prize tables…"), lambda: TablesPanel(self.app), key="T"),
            self.action(_("Print the payout sheet"), lambda: self.app.print_sheet("payouts"), key="P"),
            self.action(_("Bounties…"), lambda: self.app.show("money", "bounties")),
        ]
        self._locking = self.action(
            _("Lock the prizes as announced"), self._lock, key="L", why_not=self._why_not_lock
        )
        more.insert(3, self._locking)
        in_a_row(
            self.button(row, _("Change the prizes…"), lambda: SharingPanel(self.app), key="S", kind="go"),
            self._step_button(row, _("Fewer places"), -1, "-"),
            self._step_button(row, _("More places"), 1, "+"),
        )
        in_a_row(MenuButton(row, _("More"), lambda: [action.item() for action in more]))
        self.list: ListView[int] = ListView(
            main,
            _columns(with_notes=True),
            on_select=self.update_buttons,
            on_open=self._edit,
            menu=lambda: [action.item() for action in more[:2]],
        )
        self.list.pack(fill="both", expand=True)
        change = self.button(side, _("Guarantee, fees and extras…"), lambda: PoolPanel(self.app), key="G")
        change.pack(side="bottom", fill="x", pady=(px(8), 0))
        cost = self.button(
            side, _("Take out of the prizes…"), lambda: box_panels.expenses(self.app, True), key="X"
        )
        cost.pack(side="bottom", fill="x", pady=(px(8), 0))
        self.tally = TotalsPane(side)
        self.tally.pack(fill="both", expand=True)

    def refresh(self) -> None:
        state, paid = self.state, prizes(self.state)
        won = _won(state, len(paid))
        shown = dict(enumerate(paid, 1)) | {
            line: awards(state)[entry] for line, (_place, entry) in won.items()
        }
        money = column_format((prize.amount for prize in shown.values()), state.settings.currency)
        by_hand = {prize.place for prize in state.settings.payouts.fixed if prize.amount is not None}
        total = pool(state).prize_pool

        def row(line: int) -> Row[int]:
            prize, place = shown[line], ordinal(line)
            winner: list[str | Cell] = ["", ""]
            if line in won:
                place, entry = won[line]
                winner = [state.name_of(entry), _paid_cell(state, state.entries[entry].player)]
            share, note = _share_cell(prize.amount, total), _note_cell(prize, line in by_hand)
            return Row(line, [place, money(prize.amount), share, note, *winner])

        self.list.empty = no_prizes(state) or _("Prizes appear once players have bought in.")
        self.list.set_columns(_columns(with_notes=bool(by_hand) or any(prize.item for prize in paid)))
        self.list.show_lazily(sorted(shown), row)
        if state.settings.payouts.locked:
            self._locking.text = _("Unlock the prizes")
        else:
            self._locking.text = _("Lock the prizes as announced")
        self.tally.show(_pool_groups(state))

    def enter(self) -> None:
        self.list.focus_set()

    def _step_button(self, row: Box, text: str, step: int, key: str) -> Button:
        def why_not() -> WhyNot:
            places = self._places_paid() + step
            if self.state.settings.payouts.seat_value:
                return _("A satellite's prizes follow from the value of a seat.")
            if places > min(len(self.state.latest), MOST_PLACES):
                return _("There cannot be more prizes than players.")
            if places < 1:
                return _("At least one place is paid.")
            return None

        return self.button(row, text, partial(self._pay_more, step), key=key, why_not=why_not)

    def _places_paid(self) -> int:
        """Without the bubble's refund, which stays one place below the prizes."""
        plan = replace(self.state.settings.payouts, bubble=0)
        return sum(bool(prize.amount) for prize in prizes_under(self.state, plan))

    def _pay_more(self, step: int) -> None:
        places, plan = self._places_paid() + step, self.state.settings.payouts
        kept = tuple(prize for prize in plan.fixed if prize.place <= places or prize.amount is None)
        plan = replace(plan, name="", tiers=(), shares=usual_shares(places), fixed=kept)
        self.app.act(settings_actions.change_settings, replace(self.state.settings, payouts=plan))

    def _lock(self) -> None:
        self.app.act(deals.lock_prizes, not self.state.settings.payouts.locked)

    def _why_not_lock(self) -> WhyNot:
        return self.app.why_not(deals.lock_prizes, not self.state.settings.payouts.locked)

    def _why_not_clear(self) -> WhyNot:
        return self.app.why_not(prize_edits.clear_edits)

    def _why_not_add(self) -> WhyNot:
        if len(prizes(self.state)) >= len(self.state.latest):
            return _("Every player has a prize.")
        return None

    def _why_not_edit(self) -> WhyNot:
        if not self.list.selected:
            return _("Select a prize.")
        return None

    def _add(self) -> None:
        self._edit(len(prizes(self.state)) + 1)

    def _edit_selected(self) -> None:
        self._edit(self.list.selected or 1)

    def _edit(self, place: int) -> None:
        state = self.state
        was = next(
            (prize for prize in state.settings.payouts.fixed if prize.place == place), FixedPrize(place)
        )
        hint = _("Its share")
        if place <= len(prizes(state)):
            hint = _("Its share, now {amount}", amount=state.money(prizes(state)[place - 1].amount))
        title = _("{place} prize", place=ordinal(place))
        panel = self.app.panel(title, _("The places that are not set by hand share the rest."))
        form = Form(panel.body, columns=2)
        form.pack(fill="x")
        amount = amount_field(form, _("Amount"), state.settings.currency, was.amount, hint)
        item = form.entry(_("A prize that is not money"), was.item, hint=_("A trophy, a ticket…"))
        in_kind = form.check(_("The amount buys the item, and is not paid in cash"), was.in_kind, span=2)
        from_first = form.check(_("Take the difference from first place alone"), span=2)
        form.reveal(from_first, place > 1)

        def save() -> None:
            prize = FixedPrize(place, amount.amount(), item.get(), in_kind.get())
            self.app.act(prize_edits.fix_prize, prize, from_first.get())

        panel.confirm_with(_("Set prize"), save)


def _share_cell(amount: int, total: int) -> Cell:
    if not amount:
        return Cell("")
    if amount * 100 < total:
        return Cell(percent_text(amount / total, 2), "quiet")
    return Cell(percent_text(amount / total, 1), "quiet")


def _note_cell(prize: Prize, by_hand: bool) -> Cell:
    notes = []
    if prize.in_kind:
        notes.append(_("not cash"))
    if by_hand:
        notes.append(_("set by hand"))
    if prize.item:
        return Cell(", ".join([prize.item_text, *notes]), "text", shorter=(prize.item_text,))
    return Cell(", ".join(notes), "quiet")


def _won(state: State, places: int) -> dict[int, tuple[str, int]]:
    """By line of the list: the place and the entry that has won it. Each player of a tie has a line."""
    won = {}
    for place, tied in ranks(state):
        if place > places:
            break
        title = ordinal(place)
        if len(tied) > 1:
            title = f"={title}"
        for line, entry in enumerate(tied, place):
            if entry in awards(state):
                won[line] = title, entry
    if state.deal and not state.finished:  # they play on: the money is known, the places are not
        playing = [entry for entry in state.deal.amounts if entry in state.playing]
        for line, entry in enumerate(sorted(playing, key=lambda each: -awards(state)[each].amount), 1):
            won[line] = "", entry
    return won


def _paid_cell(state: State, player: int) -> Cell:
    if ledger.account_of(state, player).due > 0 or player in items_due(state):
        return Cell(_("To pay"), "attention")
    return Cell(_("Paid"), "quiet")


def _pool_groups(state: State) -> list[Group]:
    totals = pool(state)
    parts = [
        (_("Bounties"), -totals.bounties),
        (_("Fees"), sum(totals.deductions.values()) - totals.fees),
        *((deduction_title(name), -amount) for name, amount in totals.deductions.items()),
        (_("Added money"), totals.added),
        (_("Top-up to the guarantee"), totals.overlay),
    ]
    lines = [(_("From the players"), state.money(totals.taken))]
    lines += [(title, state.money(amount)) for title, amount in parts if amount]
    if not state.knows("spent"):
        lines = [(_("From the players"), _("Not known"))]
    guarantee, sharing = "", _("Prizes")
    if state.settings.guarantee:
        guarantee = _("{amount} is guaranteed.", amount=state.money(state.settings.guarantee))
    if prizes(state):
        sharing = ngettext("{count} place paid", "{count} places paid", len(prizes(state)))
    return [
        Group(_("Tonight's money"), lines, (_("Prize pool"), state.money(totals.prize_pool)), guarantee),
        Group(sharing, remark=f"{how_shared(state)} {about_tickets(state)}".strip()),
        *(Group("", remark=warning, tone="attention") for warning in _warnings(state)),
    ]


def _warnings(state: State) -> list[str]:
    plan, warnings = state.settings.payouts, []
    announced = sum(prize.amount for prize in plan.locked)
    if plan.locked and announced != pool(state).prize_pool:
        warnings.append(
            _(
                "The pool was {amount} then; the prizes have followed it in proportion.",
                amount=state.money(announced),
            )
        )
    elif places := prize_edits.not_held(state, plan):
        warnings.append(
            _("The pool cannot pay {places} as set by hand.", places=listed(map(ordinal, places)))
        )
    if plan.bubble and not plan.locked and prizes(state) == prizes_under(state, replace(plan, bubble=0)):
        warnings.append(_("The pool or the field is too small to refund the bubble."))
    if state.deal and state.deal.amounts:
        warnings.append(
            ngettext(
                "A deal replaces the top {count} prize.",
                "A deal replaces the top {count} prizes.",
                len(state.deal.amounts),
            )
        )
    return warnings
