"""Each person's account, and the two sides of the night's money."""

from collections.abc import Sequence
from functools import partial

from tourney.club import flights
from tourney.club.club import Club
from tourney.club.tournament import Tournament
from tourney.floor.actions import box, payments
from tourney.floor.figures import box_totals, ledger, ways_to_pay
from tourney.floor.figures.items import items_due
from tourney.floor.figures.pool import pool
from tourney.floor.model.box_records import BoxCount
from tourney.floor.model.state import State
from tourney.floor.narration.box import count_facts
from tourney.floor.phrases.facts import joined
from tourney.floor.phrases.wording import worded
from tourney.gui.screens.money import box_panels, cash_panels
from tourney.gui.screens.money.parts import (
    Group,
    PlayerFinder,
    TotalsPane,
    button_row,
    column_format,
    in_a_row,
    two_cards,
)
from tourney.gui.shell import rebuys
from tourney.gui.shell.questions import ask_first
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Button, Cell, Column, ListView, MenuButton, MenuItem, Row, WhyNot, px
from tourney.sheets.phrases import METHOD_WORDS
from tourney.text import Message, _, pgettext
from tourney.text.alphabets import name_order
from tourney.views.flight_words import no_prizes
from tourney.views.linked_money import where_the_money_is
from tourney.views.money_words import account_status, chat_text

_FROM_PRIZE = Message("from prize", "way of paying")
_NOBODY = Message("Register players on the Desk, and their money shows here.")


def _columns() -> list[Column]:
    return [
        Column(_("Player"), 140, stretch=True),
        Column(_("Spent"), 80, "right"),
        Column(_("Paid in"), 80, "right"),
        Column(
            pgettext("way of paying", "By"),
            76,
            fits=[*METHOD_WORDS.values(), pgettext("way of paying", "mixed"), str(_FROM_PRIZE)],
        ),
        Column(_("Won"), 104, "right"),
        Column(_("Paid out"), 104, "right"),
        Column(_("Now"), 152, stretch=True),
    ]


class CashBoxTab(Screen):
    def build(self) -> None:
        self._people: dict[int, list[ledger.Account]] = {}
        main, side = two_cards(self, 272)
        row = button_row(main)
        in_a_row(
            self.button(row, _("Collect"), self._collect, key="C", why_not=self._why_not_collect),
        )
        self.pay = self.button(row, _("Pay out"), self._pay, key="P", kind="go", why_not=self._why_not_pay)
        self.method = cash_panels.MethodChoice(row)
        settle = self.button(row, _("Settle up…"), lambda: cash_panels.SettlePanel(self.app), key="S")
        in_a_row(
            self.pay,
            self.method,
            settle,
            MenuButton(row, _("More"), lambda: [each.item() for each in self._more]),
        )
        self._build_more()
        self.list: ListView[int] = ListView(
            main,
            _columns(),
            multiple=True,
            sortable=True,
            on_select=self._selected,
            on_open=lambda player: cash_panels.show_account(self.app, player),
            menu=self._menu,
        )
        self.list.pack(fill="both", expand=True)
        self.finder = PlayerFinder(row, self, self.list)
        self.finder.pack(side="right")
        self._added = Button(side, _("Put added money in…"), lambda: box_panels.put_added_money_in(self.app))
        self.tally = TotalsPane(side)
        self.tally.pack(fill="both", expand=True)

    def _build_more(self) -> None:
        app, one = self.app, self._why_not_one
        self._personal = [
            self.action(_("Account…"), lambda: cash_panels.show_account(app, self._player), why_not=one),
            self.action(
                _("Collect a part…"), self._collect_part, why_not=lambda: one() or self._why_not_collect()
            ),
            self.action(
                _("Pay out in cash and by transfer…"),
                lambda: cash_panels.pay_both_ways(app, self._player),
                why_not=lambda: one() or app.why_not(payments.pay_partly_in_cash, self._player, 1),
            ),
            self.action(
                _("Has not paid after all"),
                self._unpaid,
                key="U",
                why_not=lambda: one() or self._why_not_unpaid(),
            ),
            self.action(
                _("Correct the way to pay…"),
                lambda: box_panels.correct_way_to_pay(app, self._players()),
                why_not=one,
            ),
            self.action(
                _("Take dues…"),
                lambda: box_panels.take_dues(app, self._player),
                why_not=one,
            ),
            self.action(
                _("Collect an old debt…"),
                lambda: box_panels.collect_old_debt(app, [self._player]),
                why_not=lambda: one() or self._why_no_old_debt(),
            ),
            self.action(
                _("Donates the winnings"),
                lambda: app.act(box.donate_winnings, self._player),
                why_not=lambda: one() or app.why_not(box.donate_winnings, self._player),
            ),
            self.action(_("Print a slip to sign"), self._slip, key="W", why_not=self._why_no_slip),
            self.action(_("Print their receipts"), self._receipts, key="R", why_not=one),
        ]
        self._more = [
            *self._personal,
            self.action(_("Dues or debts of a non-player…"), lambda: box_panels.from_a_non_player(app)),
            self.action(_("Take a donation…"), lambda: box_panels.take_donation(app)),
            self.action(_("How rebuys are paid…"), lambda: rebuys.change_answer(app)),
            self.action(_("Count the cash…"), lambda: box_panels.count_cash(app)),
            self.action(_("Expenses…"), lambda: box_panels.expenses(app)),
            self.action(
                _("Copy the results for the chat"),
                lambda: app.copy(chat_text(self.state), _("The result is copied: paste it where you like.")),
            ),
            self.action(_("Print all receipts"), lambda: app.print_sheet("receipts")),
            self.action(_("Print the accounts"), lambda: app.print_sheet("accounts"), key="A"),
        ]

    def _menu(self) -> list[MenuItem]:
        return [
            MenuItem(_("Collect"), self._collect, "C", self._why_not_collect()),
            MenuItem(self._pay_text(), self._pay, "P", self._why_not_pay()),
            *(action.item() for action in self._personal),
        ]

    def refresh(self) -> None:
        state = self.state
        self._people = ledger.people(state)
        accounts = {player: ledger.combined(own) for player, own in self._people.items()}
        paying = column_format(
            (a for each in accounts.values() for a in (each.spent, each.paid_in)), state.settings.currency
        )
        winning = column_format(
            (a for each in accounts.values() for a in (each.won, each.paid_out - each.from_prize)),
            state.settings.currency,
        )

        def row(player: int) -> Row[int]:
            each = accounts[player]
            taken = each.from_prize
            paid = [Cell(paying(amount), order=amount) for amount in (each.spent, each.paid_in)]
            won = [Cell(winning(amount), order=amount) for amount in (each.won, each.paid_out - taken)]
            paid_by = Cell(_paid_by(each, taken), "quiet")
            return Row(player, [state.player_name(player), *paid, paid_by, *won, _now(state, each)])

        def urgency(player: int) -> tuple[bool, bool, str]:
            """Those who must give money back would not come and ask, so they head the list."""
            return accounts[player].settled, accounts[player].due >= 0, name_order(state.player_name(player))

        if accounts:
            self.list.empty = _("Nobody has that name.")
        else:
            self.list.empty = str(_NOBODY)
        self.list.show_lazily(self.finder.among(sorted(accounts, key=urgency)), row)
        self.pay.set(self._pay_text())
        self.method.follow(state)
        self._added.pack_forget()
        if box_totals.still_to_put_in(state):
            self._added.pack(side="bottom", fill="x", pady=(px(8), 0), before=self.tally)
        self.tally.show(_groups(self.app.club, self.app.require_tournament()))

    def enter(self) -> None:
        self.finder.reset()
        if not self.list.selection:
            self.list.select(*self.list.order[:1])
            self._selected()
        self.list.focus_set()

    @property
    def _player(self) -> int:
        return self.list.selection[0]

    def _players(self) -> list[int]:
        """A line stands for several ids after a merge."""
        return [account.player for player in self.list.selection for account in self._people.get(player, ())]

    def _entries(self) -> list[int]:
        return [self.state.latest[player] for player in self._players() if player in self.state.latest]

    def _debtors(self) -> list[int]:
        """Of one person's entries, those that owe."""
        state, entries = self.state, self._entries()
        owing = [entry for entry in entries if ledger.owing(state).get(state.entries[entry].player, 0) > 0]
        names = set(map(state.name_of, owing))
        return [entry for entry in entries if entry in owing or state.name_of(entry) not in names]

    def _selected(self) -> None:
        self.pay.set(self._pay_text())
        self.update_buttons()

    def _pay_text(self) -> str:
        chosen = [ledger.account_of(self.state, player) for player in self._players()]
        if chosen and all(account.due < 0 for account in chosen):
            return _("Take back")
        return _("Pay out")

    def _collect(self) -> None:
        self.app.act(payments.collect_shown, self._debtors(), self.method.get())
        self._next()

    def _pay(self) -> None:
        step = partial(payments.pay_players, players=self._players(), method=self.method.get())
        ask_first.act(self.app, step, self._next)

    def _next(self) -> None:
        """Nobody stays selected, so a double click cannot pay the next person; the method starts again."""
        self.method.start_again(self.state)
        self.finder.reset()
        self.list.focus_set()
        self.list.select()
        self.list.see(self.list.order[0])
        self._selected()

    def _collect_part(self) -> None:
        cash_panels.collect_part(self.app, self._debtors()[0], self.method.get())
        self.method.start_again(self.state)

    def _unpaid(self) -> None:
        self.app.act(payments.mark_unpaid, self._last_to_pay())

    def _receipts(self) -> None:
        self.app.print_sheet("receipts", self.state.player_name(self._player))

    def _slip(self) -> None:
        self.app.print_sheet("payouts", self.state.player_name(self._player))

    def _why_no_slip(self) -> WhyNot:
        refusal = self._why_not_one()
        if refusal:
            return refusal
        own = [ledger.account_of(self.state, player) for player in self._players()]
        if not any(account.won or account.paid_out for account in own):
            return _("That player has won nothing.")
        return None

    def _why_not_one(self) -> WhyNot:
        if len(self.list.selection) != 1:
            return _("Select one player.")
        return None

    def _why_not_collect(self) -> WhyNot:
        return self.app.why_not(payments.collect, self._debtors())

    def _why_not_pay(self) -> WhyNot:
        return self.app.why_not(payments.pay_players, self._players())

    def _why_not_unpaid(self) -> WhyNot:
        return self._why_not_entered() or self.app.why_not(payments.mark_unpaid, self._last_to_pay())

    def _last_to_pay(self) -> int:
        state, entries = self.state, self._entries()
        paid = [entry for entry in entries if state.paid_in.get(state.entries[entry].player, 0) > 0]
        return (paid or entries)[-1]

    def _why_not_entered(self) -> WhyNot:
        if not self._entries():
            return _("That player has withdrawn.")
        return None

    def _why_no_old_debt(self) -> WhyNot:
        return self.app.why_not(box.collect_old_debt, self._player)


def _now(state: State, account: ledger.Account) -> Cell:
    status = account_status(state, account)
    if account.settled and account.player in items_due(state):
        return Cell(status, "go", order=0, shorter=(items_due(state)[account.player].item_text,))
    if account.net > 0:
        money = _("Gets {amount}", amount=state.money(account.net))
        return Cell(status, "go", order=account.net, shorter=(f"{money} …",))
    if not account.settled:
        return Cell(status, "attention", order=account.net)
    said, shorter = [status], []
    if account.paid_out and not ways_to_pay.cash_only(state):
        # The column before this one says "Paid out", so where room is short the ways alone will do.
        shorter = [
            " + ".join(METHOD_WORDS[way] for way in account.paid_out_by),
            pgettext("way of paying", "mixed"),
        ]
        del shorter[len(account.paid_out_by) :]
    if account.from_prize:
        said = [_("{amount} taken from prize", amount=state.money(account.from_prize))]
        if account.paid_out > account.from_prize and not ways_to_pay.cash_only(state):
            said.insert(0, status)
    return Cell(" · ".join(said), "quiet", order=0, shorter=tuple(shorter))


def _paid_by(account: ledger.Account, from_prize: int) -> str:
    if from_prize and from_prize == account.paid_in:
        return str(_FROM_PRIZE)
    if from_prize or len(account.methods) > 1:
        return pgettext("way of paying", "mixed")
    return "".join(METHOD_WORDS[method] for method in account.methods)


def _groups(club: Club, night: Tournament) -> list[Group]:
    state, day = night.state, flights.merged_day(club, night)
    books, unwon = box_totals.books(state), box_totals.not_yet_won(state)

    def figures(items: Sequence[tuple[str, int]]) -> list[tuple[str, str]]:
        return [(title, state.money(amount)) for title, amount in items]

    remarks = []
    if books.house > 0 and pool(state).deductions:  # they may be a charity's, not the house's
        remarks.append(_("{amount} is left after prizes and expenses.", amount=state.money(books.house)))
    elif books.house > 0:
        remarks.append(_("The house keeps {amount}.", amount=state.money(books.house)))
    elif books.house < 0:
        remarks.append(_("The house pays {amount}.", amount=state.money(-books.house)))
    if state.settings.flight_of:
        remarks.append(no_prizes(state))
    elif unwon:
        remarks.append(_("{amount} is not yet won.", amount=state.money(unwon)))
    title, where = _("In the box now"), where_the_money_is(club, night)
    held = box_totals.by_way_of_paying(box_totals.in_the_box(state))
    if day:
        title, held = _("Passed on"), box_totals.by_way_of_paying(box_totals.held_for_the_game(state))
    if not where and any(amount < 0 for _title, amount in held):
        where = _("A minus means that more went out that way than came in.")
    groups = [Group(title, figures(held or [(_("Cash"), 0)]), remark=where)]
    count = box_totals.last_count(state)
    if count:
        groups.append(_last_count(state, count))
    if books.beside:
        groups.append(Group(_("Beside the game"), figures(books.beside)))
    return [
        *groups,
        Group(_("Where it comes from"), figures(books.coming_in), (_("Total"), state.money(books.total_in))),
        Group(
            _("Where it goes"),
            figures(books.going_out),
            (_("Total"), state.money(books.total_out)),
            " ".join(remarks),
        ),
    ]


def _last_count(state: State, count: BoxCount) -> Group:
    said = worded(joined(count_facts(count)), state)
    if count.expected != count.opening_float + box_totals.books(state).cash:
        stale = _("The cash on record has changed since: count it again.")
        return Group("", remark=f"{said}\n{stale}")
    return Group("", remark=said, tone="attention" if count.difference else "go")
