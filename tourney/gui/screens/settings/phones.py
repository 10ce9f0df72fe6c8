"""Phones and smart TVs: the switch, the address for the room, and the private codes."""

import tkinter as tk

from PIL import ImageTk

from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.gui.player_screen.pictures import qr_code
from tourney.gui.shell.phones import Phones
from tourney.gui.shell.screen import Screen, ScreenHost
from tourney.gui.widgets import (
    Box,
    Button,
    Caption,
    Card,
    Cell,
    Column,
    Form,
    Label,
    ListView,
    Panel,
    Row,
    Switch,
    WhyNot,
    px,
    theme,
)
from tourney.text.dates import date_text
from tourney.text.names import search_key
from tourney.web import EVERY_NETWORK
from tourney.web.addresses import THIS_COMPUTER, network_addresses
from tourney.web.keys import Key, Role, digest, link
from tourney.words import counted

COLUMNS = (Column("Who", 150, stretch=True), Column("Seat", 60), Column("Phone", 200))
WARNING = "This is plain HTTP, for a network that you trust. Anyone on it can see names, seats and prizes."


class Code(tk.Label):
    def __init__(self, parent: tk.Misc, side: int) -> None:
        super().__init__(parent, background=theme.background(parent), borderwidth=0, padx=0, pady=0)
        self.url, self._side = "", px(side)

    def show(self, url: str) -> None:
        if url != self.url:
            self.url = url
            self._picture = ImageTk.PhotoImage(qr_code(self._side, url), master=self)
            self.configure(image=self._picture)


class PhoneSettings(Screen):
    """A row of the list is a director's key by its id, or a player by theirs."""

    def __init__(self, parent: tk.Misc, app: ScreenHost, phones: Phones) -> None:
        self.phones = phones
        super().__init__(parent, app)

    def build(self) -> None:
        self._listed_for: object = None
        self._keys: dict[str | int, Key] = {}
        self._to_scan: tuple[str, Panel] | None = None
        for column, build in enumerate((self._build_switch, self._build_codes)):
            card = Card(self)
            card.grid(row=0, column=column, sticky="nsew", padx=(px(12) * column, 0))
            self.columnconfigure(column, weight=4 + column, uniform="half")
            build(card)
        self.rowconfigure(0, weight=1)

    def refresh(self) -> None:
        phones, options = self.phones, self.phones.options
        self.switch.set(phones.site is not None)
        hosts = [EVERY_NETWORK, *network_addresses(), THIS_COMPUTER, options.host]
        names = {EVERY_NETWORK: "Every network", THIS_COMPUTER: "This computer only"}
        self.host.offer({host: names.get(host, host) for host in hosts}, options.host)
        known = self.app.club.open_tournaments
        live = {each.id: each.name for each in known if not each.state.finished or each is phones.pinned}
        self.showing.offer(
            {0: "The open tournament", **live},
            phones.pinned.id if phones.pinned and phones.pinned in known else 0,
        )
        self._listed_for = None
        self.tick()

    def tick(self) -> None:
        self._show_address()
        if self._listed_for is not self.phones.keys.all():
            self._listed_for = self.phones.keys.all()
            self._list_phones()
            self._put_away_scanned_code()

    def enter(self) -> None:
        (self.list if self.phones.site else self.switch).focus_set()

    def _build_switch(self, card: Card) -> None:
        self.switch = Switch(card, "Serve pages to phones and TVs", on_change=self._apply)
        self.switch.pack(anchor="w")
        Label(card, WARNING, "small", "quiet", wrap=True).pack(fill="x", pady=(px(8), px(12)))
        form = Form(card, 3)
        form.pack(fill="x")
        self.host = form.choice("Network", {EVERY_NETWORK: ""}, span=2)
        self.port = form.entry("Port", str(self.phones.options.port))
        self.showing = form.choice("Show", {0: ""}, span=3)
        self.host.on_change, self.showing.on_change = self._apply, self._pin
        self.port.on_leaving(self._apply_port)
        self.port.field.bind("<Return>", lambda _: self._apply_port(), add=True)
        self.address = Label(card, "", "heading", fit=True)
        self.address.pack(fill="x", pady=(px(4), px(8)))
        self._public = Box(card)
        self.code = Code(self._public, 176)
        self.code.pack(side="left", anchor="n", padx=(0, px(16)))
        self.advice = Label(self._public, "", "small", "quiet", wrap=True)
        self.advice.pack(fill="x")
        copy = Button(self._public, "Copy address", lambda: self.app.copy(self.code.url, "The address"))
        copy.pack(anchor="w", pady=(px(8), 0))

    def _build_codes(self, card: Card) -> None:
        Caption(card, "Private codes").pack(anchor="w")
        bar = Box(card)
        bar.pack(fill="x", pady=px(10))
        for button in (
            self.button(bar, "Pair my phone", self._pair, key="D", kind="go", why_not=self._is_off),
            self.button(bar, "Seat code", self._seat_code, key="S", why_not=self._no_player),
            self.button(bar, "Revoke", self._revoke, key="R", why_not=self._no_key),
            self.button(bar, "Revoke all", self._revoke_all, why_not=self._no_keys),
        ):
            button.pack(side="left", padx=(0, px(4)))
        note = (
            "A seat code shows a player their own cards at a table that the app deals, and takes their bets."
        )
        Label(card, note, "small", "quiet", wrap=True).pack(side="bottom", fill="x", pady=(px(8), 0))
        self.list: ListView[str | int] = ListView(
            card,
            COLUMNS,
            empty="No phone is paired.",
            on_select=self.update_buttons,
            on_open=lambda _: None if self._no_player() else self._seat_code(),
        )
        self.list.pack(fill="both", expand=True)

    def _apply(self) -> None:
        try:
            self.phones.switch(self.switch.get(), host=self.host.get(), port=self.port.number(0, 65535))
        finally:
            self.switch.set(self.phones.site is not None)

    def _apply_port(self) -> None:
        if self.port.number(0, 65535) != self.phones.options.port:
            self._apply()

    def _pin(self) -> None:
        chosen = self.showing.get()
        self.phones.pinned = self.app.club.open(chosen) if chosen else None
        self.app.changed()

    def _show_address(self) -> None:
        site, urls = self.phones.site, self.phones.urls
        self.address.set(urls[0].rstrip("/") if site else "Off", "text" if site else "faint")
        if site is None:
            self._public.pack_forget()
            return
        self._public.pack(fill="x")
        self.code.show(urls[0])
        others = "".join(f"\nOr try {url.rstrip('/')}" for url in urls[1:3])
        how = "Scan it, or type it into a TV's browser, on the same Wi-Fi. The player screen shows it too."
        how = "Only this computer can open this address." if THIS_COMPUTER in urls[0] else how
        self.advice.set(f"{how}{others}\n\n{counted(site.feed.pages_open, 'page')} open.")

    def _list_phones(self) -> None:
        keys, tournament = self.phones.keys, self.phones.shown()
        directors = {key.id: key for key in keys.all().values() if key.role == "director"}
        self._keys = dict([*directors.items(), *(keys.seats(tournament).items() if tournament else ())])
        self.list.show_lazily([*directors, *_players(tournament)], lambda who: self._row(tournament, who))
        self.update_buttons()

    def _row(self, tournament: Tournament | None, who: str | int) -> Row[str | int]:
        key = self._keys.get(who)
        phone = Cell("Not scanned yet", "attention") if key else Cell("", "faint")
        if key and key.phone:
            phone = Cell(f"{key.device}, since {date_text(key.made)}" if who == key.id else key.device, "go")
        if isinstance(who, str) or tournament is None:
            return Row(who, ["Director", "", phone])
        state = tournament.state
        return Row(who, [state.player_name(who), str(state.seats.get(state.latest.get(who, 0), "")), phone])

    def _is_off(self) -> WhyNot:
        return None if self.phones.site else "Switch the pages on first."

    def _no_player(self) -> WhyNot:
        return self._is_off() or (None if isinstance(self.list.selected, int) else "Select a player.")

    def _no_key(self) -> WhyNot:
        return None if self.list.selected in self._keys else "Select someone who has a code."

    def _no_keys(self) -> WhyNot:
        return None if self.phones.keys.all() else "There are no codes."

    def _pair(self) -> None:
        text = "Scan this yourself: it lets a phone pause, record busts and sell rebuys."
        self._show_code("Pair your phone", text, "director", self.phones.keys.for_director())

    def _seat_code(self) -> None:
        tournament, player = self.phones.shown(), self.list.selected
        if tournament is None or not isinstance(player, int):
            raise Refused("Select a player.")
        name, code = tournament.state.player_name(player), self.phones.keys.for_seat(tournament, player)
        self._show_code(f"Seat code for {name}", f"Let only {name} scan it.", "seat", code)

    def _show_code(self, title: str, text: str, role: Role, code: str) -> None:
        url = link(self.phones.urls[0], role, code)
        panel = self.app.panel(title, f"{text} It works for one phone, and is shown only now.", width=480)
        picture = Code(panel.body, 280)
        picture.show(url)
        picture.pack()
        panel.add_button("Copy link", lambda: self.app.copy(url, "The private link"), closes=False)
        self._to_scan = digest(code), panel
        self.app.changed()

    def _put_away_scanned_code(self) -> None:
        """The next player is then selected, so that a table is paired with one key each."""
        key = self.phones.keys.all().get(self._to_scan[0]) if self._to_scan else None
        if self._to_scan and key and key.phone:
            (_, panel), self._to_scan = self._to_scan, None
            panel.close()
            self.app.toast(f"Paired: {key.device}.")
            if key.player and (waiting := [who for who in self.list.order if who not in self._keys]):
                self.list.select(waiting[0])
                self.update_buttons()

    def _revoke(self) -> None:
        self.phones.keys.revoke(*(self._keys[who].id for who in self.list.selection))
        self.app.change(lambda: "The code is revoked.")

    def _revoke_all(self) -> None:
        def revoke() -> str:
            self.phones.keys.revoke(*self.phones.keys.all())
            return "Every code is revoked."

        panel = self.app.panel("Revoke every code?", "Each phone will need a new one.", width=440)
        panel.confirm_with("Revoke all", lambda: self.app.change(revoke), "attention")


def _players(tournament: Tournament | None) -> list[int]:
    """Those at tables that the app deals come first, table by table."""
    if tournament is None or tournament.state.settings.counts_only:
        return []
    state = tournament.state

    def order(player: int) -> tuple[bool, int, str]:
        seat = state.seats.get(state.latest[player])
        dealt = seat is not None and state.tables[seat.table].mode == "dealt"
        return not dealt, seat.table if seat and dealt else 0, search_key(state.player_name(player))

    return sorted(state.latest, key=order)
