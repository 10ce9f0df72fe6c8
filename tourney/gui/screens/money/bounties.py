"""Who has won which bounties, what is on each head, and the mystery envelopes."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from tourney.club.setting_keys import as_keys, with_keys
from tourney.club.tournament import Step
from tourney.floor.actions import payments, settings_actions
from tourney.floor.figures import ledger, ways_to_pay
from tourney.floor.figures.bounties import bounties, sealed_envelopes
from tourney.floor.figures.places import champions, knockouts
from tourney.floor.figures.pool import pool
from tourney.floor.model.records import Bust
from tourney.floor.model.settings import BountyKind, Settings
from tourney.floor.model.state import State
from tourney.gui.screens.money.cash_panels import MethodChoice
from tourney.gui.screens.money.parts import (
    Group,
    PlayerFinder,
    Preview,
    TotalsPane,
    amount_field,
    button_row,
    column_format,
    in_a_row,
    two_cards,
)
from tourney.gui.shell.questions import ask_first
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Cell, Column, Form, ListView, Row, WhyNot, px
from tourney.text import Message, _, listed, ngettext, number_text
from tourney.text.labels import Labels
from tourney.text.names import search_key
from tourney.views.money_words import account_status

_KINDS = Labels[BountyKind](
    {"fixed": Message("Fixed"), "progressive": Message("Progressive"), "mystery": Message("Mystery")}
)
_HEADINGS = Labels[BountyKind](
    {
        "fixed": Message("Fixed bounties"),
        "progressive": Message("Progressive bounties"),
        "mystery": Message("Mystery bounties"),
    }
)
_RULES = Labels[BountyKind](
    {
        "fixed": Message("A knockout pays the bounty, and a split pot splits it."),
        "progressive": Message("A knockout pays half in cash and puts half on the winner's own head."),
        "mystery": Message("A knockout draws a sealed envelope."),
    }
)
_LATEST = 8


def _columns() -> list[Column]:
    return [
        Column(_("Player"), 170, stretch=True),
        Column(_("Knockouts"), 100, "right"),
        Column(_("On their head"), 120, "right"),
        Column(_("Won"), 96, "right"),
        Column(_("With any prize"), 150, "right"),
    ]


class BountiesTab(Screen):
    def build(self) -> None:
        main, side = two_cards(self, 360)
        row = button_row(main)
        self.pay = self.button(row, _("Pay out"), self._pay, key="P", kind="go", why_not=self._why_not_pay)
        self.method = MethodChoice(row)
        in_a_row(self.pay, self.button(row, _("Set up bounties…"), self._set_up, key="S"))
        self.list: ListView[int] = ListView(
            main,
            _columns(),
            multiple=True,
            sortable=True,
            on_select=self.update_buttons,
        )
        self.list.pack(fill="both", expand=True)
        self.finder = PlayerFinder(row, self, self.list)
        self.finder.pack(side="right")
        self.tally = TotalsPane(side)
        self.tally.pack(fill="both", expand=True)

    def refresh(self) -> None:
        state, heads, won = self.state, bounties(self.state).heads, bounties(self.state).won
        people = _people(state)
        won = {player: sum(won.get(each, 0) for each in ids) for player, ids in people.items()}
        money = column_format({*heads.values(), *filter(None, won.values())}, state.settings.currency)

        def row(player: int) -> Row[int]:
            ids, entry, cash = people[player], state.latest[player], won[player]
            head = sum(heads.get(state.latest[each], 0) for each in ids)
            account = ledger.combined([ledger.account_of(state, each) for each in ids])
            # Paying squares the whole account, so the sum shown has the prize and any debt in it too.
            now = ""
            if account.due:
                now = account_status(state, account)
            cells: list[str | Cell] = [
                state.player_name(player),
                str(sum(knockouts(state).get(each, 0) for each in ids) or ""),
                Cell(money(head), order=head),
                Cell(money(cash), order=cash),
                Cell(now, "attention", order=account.due),
            ]
            return Row(player, cells, "text" if entry in state.playing else "quiet")

        def rank(player: int) -> tuple[int, bool, str]:
            return (
                -won.get(player, 0),
                state.latest[player] in state.out,
                search_key(state.player_name(player)),
            )

        hunters = []
        self.list.empty = _why_none(state)
        if pool(state).bounties:
            hunters = sorted(people, key=rank)
        if hunters:
            self.list.empty = _("Nobody has that name.")
        self.list.show_lazily(self.finder.among(hunters), row)
        self.tally.show(_groups(state))
        self._offer_ways(state)

    def _offer_ways(self, state: State) -> None:
        self.method.follow(state)
        if ways_to_pay.cash_only(state):
            self.method.start_again(state)
            self.method.pack_forget()
            self.pay.set(_("Pay in cash"))
        else:
            self.method.pack(side="left", after=self.pay, padx=(0, px(4)))
            self.pay.set(_("Pay out"))

    def enter(self) -> None:
        self.finder.reset()
        self.list.focus_set()

    def _players(self) -> list[int]:
        people = _people(self.state)
        return [each for player in self.list.selection for each in people.get(player, ())]

    def _pay(self) -> None:
        step = partial(payments.pay_players, players=self._players(), method=self.method.get())
        ask_first.act(self.app, step, self._paid)

    def _paid(self) -> None:
        self.method.start_again(self.state)
        self.enter()

    def _why_not_pay(self) -> WhyNot:
        return self.app.why_not(payments.pay_players, self._players())

    def _set_up(self) -> None:
        settings = self.state.settings
        panel = self.app.panel(_("Bounties"), _("A bounty is paid on top of the buy-in."), width=680)
        form = Form(panel.body, columns=3)
        form.pack(fill="x")
        amount = amount_field(form, _("Bounty"), settings.currency, settings.bounty or None, _("None"))
        kind = form.choice(_("Kind"), _KINDS, settings.bounty_kind)
        rebuy = amount_field(form, _("With each rebuy"), settings.currency, settings.rebuy.bounty, _("None"))
        note = _("Leave it empty, and envelopes are made from the bounty money as they are needed.")
        envelopes = form.entry(
            _("Envelopes"), as_keys(settings)["envelopes"], hint="200, 50 x2, 10 x7", note=note, span=3
        )
        reprice = form.check(_("Put the new bounty on what is already sold"), True, span=3)
        form.reveal(rebuy, settings.rebuy.on)
        form.reveal(reprice, bool(self.state.purchases))

        def change(new: Settings, bounty: int | None, with_rebuy: int | None) -> Step:
            old = self.state.settings
            offer = replace(old.rebuy, bounty=with_rebuy)
            new = replace(new, bounty=bounty or 0, bounty_kind=kind.get(), rebuy=offer)
            changed = (new.bounty, new.rebuy) != (old.bounty, old.rebuy)
            return partial(settings_actions.change_settings, settings=new, reprice=changed and reprice.get())

        preview = Preview(
            panel.body, self.app, lambda: change(self.state.settings, amount.peek(), rebuy.peek())
        )

        def changed() -> None:
            form.reveal(envelopes, kind.get() == "mystery")
            preview.follow()

        def save() -> None:
            new = envelopes.read(lambda text: with_keys(self.state.settings, {"envelopes": text}))
            self.app.act(change(new, amount.amount(), rebuy.amount()))

        form.on_change = changed
        changed()
        panel.confirm_with(_("Save"), save)


def _people(state: State) -> dict[int, list[int]]:
    """Each person's ids, by the one that is still in if any is. Two have one name only after a merge."""
    by_name: dict[str, list[int]] = {}
    for player in sorted(state.latest, key=lambda player: state.latest[player] in state.out):
        by_name.setdefault(state.player_name(player), []).append(player)
    return {ids[0]: ids for ids in by_name.values()}


def _why_none(state: State) -> str:
    if state.settings.bounty:
        return _("Register players on the Desk, and their bounties show here.")
    return _("Nobody has bought a bounty. Set them up, and each knockout pays.")


def _groups(state: State) -> list[Group]:
    so_far, total, kind = bounties(state), pool(state).bounties, state.settings.bounty_kind
    alive = sum(so_far.heads.values())
    parts = [(_("Won"), total - so_far.left), (_("On heads"), alive)]
    if kind == "mystery":
        parts.append((_("Still sealed"), so_far.left - alive))
    else:
        parts.append((_("Unclaimed, for the champion"), so_far.left - alive))
    figures = [(title, state.money(amount)) for title, amount in parts if amount]
    groups = [Group(_HEADINGS[kind], figures, (_("In all"), state.money(total)), _RULES[kind])]
    if kind == "mystery" and state.settings.envelopes and not state.finished:
        groups.append(_envelopes(state))
    won = _won(state)
    if won:
        groups.append(Group(_("Latest"), [(title, state.money(amount)) for title, amount in won]))
    return groups


def _won(state: State) -> list[tuple[str, int]]:
    """Newest first. The lines total all that has been won."""
    so_far = bounties(state)
    paid = [bust for bust in reversed(state.busts) if so_far.paid_for.get(bust.id)]
    rest = sum(so_far.won.values()) - sum(so_far.paid_for.values()) - so_far.kept
    lines = []
    if so_far.kept:
        own = ngettext(
            "{names}, own bounty",
            "{names}, own bounties",
            len(state.playing),
            names=_names(state, state.playing),
        )
        lines.append((own, so_far.kept))
    if rest and state.settings.bounty_kind == "mystery":
        lines.append((_("{names}, envelopes left", names=_names(state, state.playing)), rest))
    elif rest:
        lines.append((_("{names}, unclaimed bounties", names=_names(state, champions(state))), rest))
    shown = _LATEST - len(lines)
    lines += [(_knockout(state, bust), so_far.paid_for[bust.id]) for bust in paid[:shown]]
    if paid[shown:]:
        lines.append((_("Earlier knockouts"), sum(so_far.paid_for[bust.id] for bust in paid[shown:])))
    return lines


def _names(state: State, entries: Iterable[int]) -> str:
    return listed(map(state.name_of, entries), most=2)


def _knockout(state: State, bust: Bust) -> str:
    name = state.name_of(bust.entry)
    if bust.by:
        return _("{name}, by {winners}", name=name, winners=listed(map(state.name_of, bust.by)))
    # Translators: nobody won this player's bounty.
    return _("{name}, returned", name=name)


def _envelopes(state: State) -> Group:
    sealed = Counter(sealed_envelopes(state))
    held, bought = sum(state.settings.envelopes), pool(state).bounties
    remark = ""
    if held > bought:
        remark = _(
            "They hold {held}, and {bought} was bought: none is drawn that the money left cannot pay.",
            held=state.money(held),
            bought=state.money(bought),
        )
    elif held < bought:
        remark = _(
            "They hold {held}, and {bought} was bought: more are made once they run out.",
            held=state.money(held),
            bought=state.money(bought),
        )
    figures = [(state.money(amount), f"× {number_text(number)}") for amount, number in sealed.items()]
    return Group(_("Sealed envelopes"), figures[:20], remark=remark, tone="attention")
