"""The prize list, and what the pool is made of."""

from functools import partial

from msgspec.structs import replace

from tourney.club.payout_tables import usual_shares
from tourney.floor.actions import deals, prize_edits, settings_actions
from tourney.floor.figures import ledger
from tourney.floor.figures.places import ranks
from tourney.floor.figures.pool import pool, prizes, prizes_under
from tourney.floor.model.state import State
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
from tourney.gui.widgets import (
    Box,
    Button,
    Cell,
    Column,
    Form,
    ListView,
    MenuButton,
    MenuItem,
    Row,
    WhyNot,
    px,
)
from tourney.money.payouts import FixedPrize
from tourney.money.plans import MOST_PLACES
from tourney.text import listed, ordinal
from tourney.views.money_words import how_shared
from tourney.words import counted

_COLUMNS = (
    Column("Place", 64),
    Column("Prize", 120, "right"),
    Column("Of the pool", 110, "right"),
    Column("", 110, stretch=True),
    Column("Won by", 210, stretch=True),
    Column("", 84, "right"),
)
_WITHOUT_NOTES = (*_COLUMNS[:3], Column("", 24), *_COLUMNS[4:])


class PrizesTab(Screen):
    def build(self) -> None:
        main, side = two_cards(self)
        row = button_row(main)
        more = [
            self.action("Add a prize…", self._add, key="A", why_not=self._why_not_add),
            self.action(
                "Clear hand edits", lambda: self.app.act(prize_edits.clear_edits), why_not=self._why_not_clear
            ),
            self.action("The club's tables…", lambda: TablesPanel(self.app), key="T"),
            self.action("Print the payout sheet", lambda: self.app.print_sheet("payouts"), key="P"),
        ]
        in_a_row(
            self.button(row, "Share out…", lambda: SharingPanel(self.app), key="S", kind="go"),
            self._step_button(row, "Pay fewer", -1, "-"),
            self._step_button(row, "Pay more", 1, "+"),
            self.button(row, "Edit", self._edit_selected, key="E", why_not=self._why_not_edit),
        )
        self.lock = self.button(row, "Lock", self._lock, key="L", why_not=self._why_not_lock)
        in_a_row(self.lock, MenuButton(row, "More", lambda: [action.item() for action in more]))
        self.list: ListView[int] = ListView(
            main,
            _COLUMNS,
            empty="Prizes appear once players have bought in.",
            on_select=self.update_buttons,
            on_open=self._edit,
            menu=lambda: [MenuItem("Edit", self._edit_selected, "E", self._why_not_edit()), more[0].item()],
        )
        self.list.pack(fill="both", expand=True)
        change = self.button(side, "Guarantee and deductions…", lambda: PoolPanel(self.app), key="G")
        change.pack(side="bottom", fill="x", pady=(px(8), 0))
        self.tally = TotalsPane(side)
        self.tally.pack(fill="both", expand=True)

    def refresh(self) -> None:
        state, paid = self.state, prizes(self.state)
        money = column_format((prize.amount for prize in paid), state.settings.currency)
        by_hand = {prize.place for prize in state.settings.payouts.fixed if prize.amount is not None}
        winners, total = _winners(state, len(paid)), pool(state).prize_pool

        def row(place: int) -> Row[int]:
            prize = paid[place - 1]
            notes = [prize.item_text, "not cash" * prize.in_kind, "set by hand" * (place in by_hand)]
            share = (
                f"{prize.amount / total:.{1 if prize.amount * 100 >= total else 2}%}" if prize.amount else ""
            )
            note = Cell(", ".join(filter(None, notes)), "text" if prize.item else "quiet")
            return Row(
                place,
                [
                    ordinal(place),
                    money(prize.amount),
                    Cell(share, "quiet"),
                    note,
                    *winners.get(place, ("", "")),
                ],
            )

        self.list.set_columns(_COLUMNS if by_hand or any(prize.item for prize in paid) else _WITHOUT_NOTES)
        self.list.show_lazily(range(1, len(paid) + 1), row)
        self.lock.set("Unlock" if state.settings.payouts.locked else "Lock")
        self.tally.show(_pool_groups(state))

    def enter(self) -> None:
        self.list.focus_set()

    def _step_button(self, row: Box, text: str, step: int, key: str) -> Button:
        def why_not() -> WhyNot:
            places = self._places_paid() + step
            if self.state.settings.payouts.seat_value:
                return "A satellite's prizes follow from the value of a seat."
            if places > min(len(self.state.latest), MOST_PLACES):
                return "There cannot be more prizes than players."
            return "At least one place is paid." if places < 1 else None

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
        return None if len(prizes(self.state)) < len(self.state.latest) else "Every player has a prize."

    def _why_not_edit(self) -> WhyNot:
        return None if self.list.selected else "Select a prize."

    def _add(self) -> None:
        self._edit(len(prizes(self.state)) + 1)

    def _edit_selected(self) -> None:
        self._edit(self.list.selected or 1)

    def _edit(self, place: int) -> None:
        state = self.state
        was = next(
            (prize for prize in state.settings.payouts.fixed if prize.place == place), FixedPrize(place)
        )
        now = "".join(f", now {state.money(prize.amount)}" for prize in prizes(state)[place - 1 : place])
        panel = self.app.panel(
            f"{ordinal(place)} prize", "The places that are not set by hand share the rest."
        )
        form = Form(panel.body, columns=2)
        form.pack(fill="x")
        amount = amount_field(form, "Amount", state.settings.currency, was.amount, f"Its share{now}")
        item = form.entry("Item", was.item, hint="A trophy, a ticket…")
        in_kind = form.check("The amount buys the item, and is not paid in cash", was.in_kind, span=2)

        def save() -> None:
            self.app.act(prize_edits.fix_prize, FixedPrize(place, amount.amount(), item.get(), in_kind.get()))

        panel.confirm_with("Set prize", save)


def _winners(state: State, places: int) -> dict[int, tuple[str, Cell]]:
    """By place: who has won it, and whether they have had their money."""
    winners = {}
    for place, tied in ranks(state):
        if place > places:
            break
        names = listed(map(state.name_of, tied), most=3) + " (tied)" * (len(tied) > 1)
        due = any(ledger.account_of(state, state.entries[entry].player).due > 0 for entry in tied)
        paid = Cell("To pay", "attention") if due else Cell("Paid", "quiet")
        winners.update(dict.fromkeys(range(place, place + len(tied)), (names, paid)))
    return winners


def _pool_groups(state: State) -> list[Group]:
    totals = pool(state)
    parts = [
        ("Taken", totals.taken),
        ("Bounties", -totals.bounties),
        ("Fees", sum(totals.deductions.values()) - totals.fees),
        *((name[:1].upper() + name[1:], -amount) for name, amount in totals.deductions.items()),
        ("Added money", totals.added),
        ("Overlay", totals.overlay),
    ]
    lines = [(title, state.money(amount)) for title, amount in parts if amount or title == "Taken"]
    guarantee = f"{state.money(state.settings.guarantee)} is guaranteed." if state.settings.guarantee else ""
    return [
        Group("Pool", lines, ("Prize pool", state.money(totals.prize_pool)), guarantee),
        Group(
            f"{counted(len(prizes(state)), 'place')} paid" if prizes(state) else "Sharing",
            remark=how_shared(state),
        ),
        *(Group("", remark=warning, tone="attention") for warning in _warnings(state)),
    ]


def _warnings(state: State) -> list[str]:
    plan, warnings = state.settings.payouts, []
    announced = sum(prize.amount for prize in plan.locked)
    if plan.locked and announced != pool(state).prize_pool:
        warnings.append(
            f"The pool was {state.money(announced)} then; the prizes have followed it in proportion."
        )
    elif places := prize_edits.not_held(state, plan):
        warnings.append(f"The pool cannot pay {listed(map(ordinal, places))} as set by hand.")
    if plan.bubble and not plan.locked and prizes(state) == prizes_under(state, replace(plan, bubble=0)):
        warnings.append("The pool or the field is too small to refund the bubble.")
    if state.deal and state.deal.amounts:
        warnings.append(f"A deal replaces the top {len(state.deal.amounts)} prizes.")
    return warnings
