"""The door: a few letters and Enter for each player, or many names pasted at once."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from datetime import date
from functools import partial

from tourney.club import registration
from tourney.club.actions.players import count_only
from tourney.club.name_matches import MOST_OFFERED, NameMatcher, known_people
from tourney.club.registration import Namesake
from tourney.errors import Refused
from tourney.floor.actions import entries
from tourney.floor.actions.action import Context
from tourney.floor.actions.seat_names import SeatNames
from tourney.floor.figures.ways_to_pay import cash_only, usual_method, way_to_enter
from tourney.floor.model.events import Event
from tourney.floor.model.settings import MOST_ENTRIES, Rate
from tourney.floor.model.state import State
from tourney.gui.screens.desk.buying import PAID_BY, how_paid
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.shell.questions.who_is_it import ask_who
from tourney.gui.widgets import (
    Box,
    Cell,
    Check,
    Choice,
    Column,
    Entry,
    Form,
    Label,
    ListView,
    Row,
    on_key,
    px,
)
from tourney.text import _, ngettext
from tourney.text.dates import day_text
from tourney.text.names import search_key, tidy

_NEW = 0


def register(app: PanelHost) -> None:
    if app.require_tournament().state.settings.counts_only:
        _register_nameless(app)
    else:
        _Registering(app)


class _Registering:
    """Stays open for the queue. Enter on an empty line closes it."""

    def __init__(self, app: PanelHost) -> None:
        self._app, self._roster = app, app.club.roster
        self._read_roster()
        self._in_doubt: list[int] = []
        self._panel = panel = app.panel(_("Register"), " ", width=600, tall=True)
        top = Box(panel.body)
        top.pack(fill="x", pady=(0, px(8)))
        self._name = Entry(top, hint=_("A few letters of a regular, or a new name"), on_change=self._search)
        self._paid = how_paid(top, app.require_tournament().state)
        self._paid.pack(side="right", padx=(px(8), 0), anchor="n")
        self._name.pack(fill="x")
        columns = [Column("", 200), Column("", 240, "right")]
        self._matches: ListView[int] = ListView(
            panel.body, columns, lines=3, on_open=lambda _event: panel.confirm()
        )
        self._build_foot(Box(panel.body))
        self._matches.empty = _("Type a name and press {key}.", key="Enter")
        self._matches.pack(fill="both", expand=True)
        on_key(self._name.field, lambda: self._matches.step(-1), "<Up>")
        on_key(self._name.field, lambda: self._matches.step(1), "<Down>")
        self._name.field.bind("<<Paste>>", self._pasted)
        panel.add_button(_("Many at once…"), lambda: self._paste_many(""), closes=False)
        self._receipt = panel.add_button(_("Receipt"), self._print_receipt, closes=False)
        self._count = panel.add_button(_("No names"), self._only_count, closes=False)
        self._count.tip = _("Only count the players: a clock and prizes, with no seats")
        panel.confirm_with(_("Register"), self._register, stays_open=True)
        panel.on_refresh = self._search
        self._search()

    def _build_foot(self, foot: Box) -> None:
        foot.pack(side="bottom", fill="x", pady=(px(8), 0))
        state = self._app.require_tournament().state
        self._guest = Check(foot, _("A guest tonight"), on_change=self._name.focus_set)
        rates: dict[Rate | None, str] = {
            None: _("Usual price"),
            "member": _("Member"),
            "guest": _("Guest"),
            "free": _("Free entry"),
        }
        self._rate = Choice(foot, rates, width=140, on_change=self._rate_chosen)
        # A night among friends has one price.
        if state.settings.has_guest_price or state.settings.fee or state.replies:
            self._rate.pack(side="right", padx=(px(12), 0))
        else:
            self._guest.pack(side="right", padx=(px(12), 0))
        self._last = Label(foot, "", "strong", "go", fit=True)
        self._last.pack(side="left", fill="x", expand=True)
        self._before = set(self._app.require_tournament().state.entries)

    def _rate_chosen(self) -> None:
        self._search()
        self._name.focus_set()

    def _only_count(self) -> None:
        self._panel.close()
        self._app.act(count_only, True)
        _register_nameless(self._app)

    def _offer_buttons(self, state: State) -> None:
        """Names can be given up only while there are none, and until then there is no receipt."""
        if state.entries:
            self._count.pack_forget()
            self._receipt.pack(side="left")
        else:
            self._receipt.pack_forget()
            self._count.pack(side="left")

    def _say_where(self, state: State) -> None:
        """It stays until the next player, as the one who just paid will ask again."""
        newest = next(reversed(state.entries), None)
        if newest is None or newest in self._before:
            self._receipt.allow(_("Register someone first."))
            self._last.set("")
            return
        self._receipt.allow(None)
        name, seat = state.name_of(newest), state.seats.get(newest)
        if seat:
            self._last.set(_("{name}: {seat}", name=name, seat=SeatNames(state).in_sentence(seat)))
        elif state.drawn:
            self._last.set(_("{name} waits for a seat", name=name))
        else:
            self._last.set(_("{name} is in", name=name))
        payments = state.payments_of(state.entries[newest].player)
        if payments and not cash_only(state):
            self._last.set(f"{self._last.text} · {PAID_BY[payments[0].method]}")

    def _print_receipt(self) -> None:
        bought = self._app.require_tournament().state.purchases.values()
        self._app.print_sheet("receipts", f"#{max(each.id for each in bought if each.kind == 'entry')}")
        self._name.focus_set()

    def _read_roster(self) -> None:
        names, known = self._roster.names, known_people(self._roster, self._app.require_tournament().state)
        self._matcher = NameMatcher(self._roster, known)
        self._people = {
            each.id: " " + search_key(f"{names[each.id]} {each.nickname} {each.member_number}")
            for each in known
        }

    def _search(self) -> None:
        state, typed = self._app.require_tournament().state, search_key(self._name.get())
        price = state.money(state.settings.price("entry", self._rate.get() or "member").total)
        chips = state.settings.stack
        offer = ngettext("{price} for {count} chip.", "{price} for {count} chips.", chips, price=price)
        registered = ngettext("{count} registered.", "{count} registered.", len(state.latest))
        self._panel.detail.set(f"{offer}  {registered}")
        self._panel.warn_of_unsaved(bool(typed))
        self._say_where(state)
        self._offer_buttons(state)
        found = [
            p
            for p, words in self._people.items()
            if f" {typed}" in words and (typed or p not in state.latest)
        ]

        def rank(player: int) -> tuple[bool, ...]:
            name = search_key(self._roster.people[player].name)
            return player in state.latest, name != typed, not name.startswith(typed)

        found.sort(key=rank)
        # "mia" is a search, which may find someone who is already in; "Mia" is more likely a new name.
        unlikely = []
        if not self._name.get().islower():
            unlikely = [
                p for p in found if p in state.latest and search_key(self._roster.people[p].name) != typed
            ]
        likely = [p for p in found if p not in unlikely]
        self._in_doubt = []
        if typed:
            maybe = self._matcher.match(tidy(self._name.get())).maybe
            near = [p for p in maybe if p not in found and p not in state.latest]
            best = [p for p in likely if rank(p) == rank(likely[0]) and p not in state.latest]
            keys = [*likely, *near, _NEW, *unlikely]
            self._matches.show_lazily(keys, self._row)
            self._matches.select(keys[0])
            if len(best) > 1 or (near and not likely):
                self._in_doubt = (best or near)[:MOST_OFFERED]
                self._matches.select()
        else:
            likely.sort(key=lambda player: player not in state.replies)
            self._matches.show_lazily(likely, self._row)
            self._matches.select()

    def _row(self, player: int) -> Row[int]:
        if player == _NEW:
            name = tidy(self._name.get())
            if self._bearers(name):
                return Row(_NEW, [name, Cell(_("Another person"), "go")])
            return Row(_NEW, [name, Cell(_("New player"), "go")])
        name = self._roster.names[player]
        if player in self._app.require_tournament().state.latest:
            return Row(player, [name, Cell(_("Already registered"), "quiet")], "quiet")
        return Row(player, [name, self._note(player)])

    def _note(self, player: int) -> Cell:
        """What the door should know before it takes the money."""
        state, person = self._app.require_tournament().state, self._roster.people[player]
        terms = registration.terms_for(state, self._app.club.now(), person)
        if terms.lapsed:
            last_day = day_text(date.fromisoformat(person.member_until))
            return Cell(_("Member until {date}", date=last_day), "attention")
        if terms.rate == "guest":
            return Cell(_("Guest: {price}", price=state.money(state.settings.price("entry", "guest").total)))
        return Cell(person.nickname or person.member_number, "quiet")

    def _register(self) -> None:
        chosen, name = self._matches.selected, tidy(self._name.get())
        if chosen is None and self._in_doubt:
            ask_who(self._app, name, self._in_doubt, lambda player: self._enter(player or _NEW, name))
        elif chosen is None:
            self._panel.close()
        else:
            self._enter(chosen, name)

    def _enter(self, chosen: int, name: str) -> None:
        if chosen in self._app.require_tournament().state.latest:
            known = self._roster.names[chosen]
            raise Refused(
                _("{name} is already registered. If this is someone else, choose the green line.", name=known)
            )
        admit = partial(self._admit, who=chosen or self._newcomer(name))
        ask_first.act(self._app, admit, partial(self._ready_for_the_next, chosen))

    def _ready_for_the_next(self, chosen: int) -> None:
        self._guest.set(False)
        if self._paid.get():
            self._paid.choose(way_to_enter(self._app.require_tournament().state))
        self._rate.choose(None)
        if chosen == _NEW:
            self._read_roster()
        self._name.set("")
        self._search()
        self._name.focus_set()

    def _bearers(self, name: str) -> list[int]:
        """Only those on offer: a first-timer who was undone or withdrew comes back as the same person."""
        return [player for player in self._roster.called(name) if player in self._people]

    def _newcomer(self, name: str) -> str:
        """A namesake typed as a search takes the known spelling, so that the roster numbers the two."""
        known = self._bearers(name)
        if not known:
            return name
        if name.islower():
            return Namesake(self._roster.people[known[0]].name)
        return Namesake(name)

    def _admit(self, state: State, ctx: Context, who: str | int) -> list[Event]:
        rate = self._rate.get()
        if self._guest.get():
            rate = "guest"
        return registration.register(state, ctx, self._roster, [who], self._paid.get(), [rate])

    def _pasted(self, _event: object) -> str | None:
        with suppress(tk.TclError):  # raised when the clipboard holds no text
            text = self._app.root.clipboard_get()
            if len(text.strip().splitlines()) > 1:
                self._paste_many(text)
                return "break"
        return None

    def _paste_many(self, text: str) -> None:
        self._panel.close()
        paste_many(self._app, text)


def paste_many(app: PanelHost, text: str = "") -> None:
    from tourney.gui.screens.desk.pasted_names import PastedNames, open_list

    state = app.require_tournament().state
    panel = app.panel(_("Register many"), _("Click a name to say that it is someone else."), tall=True)
    roster = app.club.roster
    names = PastedNames(panel.body, roster, state.latest, lambda: add_up(), known_people(roster, state))
    foot = Box(panel.body)
    foot.pack(side="bottom", fill="x", pady=(px(8), 0))
    names.pack(fill="both", expand=True)
    paid = how_paid(foot, state)
    paid.pack(side="right")
    total = Label(foot, "", "heading")
    total.pack(side="left")

    def price_for(who: str | int) -> int:
        rate: Rate = "member"
        if isinstance(who, int):
            rate = registration.terms_for(state, app.club.now(), roster.people[who]).rate
        return state.settings.price("entry", rate).total

    def add_up() -> None:
        number = len(names.who())
        amount = state.money(sum(map(price_for, names.who())))
        total.set(ngettext("{count} player: {amount}", "{count} players: {amount}", number, amount=amount))

    def enter() -> None:
        admit = partial(registration.register, roster=app.club.roster, who=names.confirmed(), paid=paid.get())
        ask_first.act(app, admit, panel.close)

    names.set(text)
    panel.add_button(_("Open a list…"), lambda: open_list(app, names), closes=False)
    panel.confirm_with(_("Register"), enter, key="Ctrl+Enter", closes_itself=True)


def _register_nameless(app: PanelHost) -> None:
    panel = app.panel(_("Register"), _("This tournament counts its players without names."), width=440)
    form = Form(panel.body, 2)
    form.pack(fill="x")
    number = form.entry(_("How many"), "1")
    paid = form.choice(_("Money"), PAID_BY, usual_method(app.require_tournament().state))
    panel.confirm_with(
        _("Register"), lambda: app.act(entries.register_nameless, number.number(1, MOST_ENTRIES), paid.get())
    )
