"""Expected players at the Desk: saying who they are, and checking them in."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from tourney.club import registration, roster_edits
from tourney.club.actions.phrase import quoted
from tourney.club.name_matches import known_people
from tourney.club.no_shows import no_shows
from tourney.errors import Refused
from tourney.floor.actions import replies
from tourney.floor.figures.ways_to_pay import way_to_enter
from tourney.floor.model.records import Method
from tourney.floor.model.settings import Rate
from tourney.gui.shell import typed_command
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.widgets import Box, Form, MenuItem, Picker, px
from tourney.text import _, ngettext
from tourney.text.names import clean_name


def check_in(app: PanelHost, players: Sequence[int]) -> None:
    """They pay the way that most do tonight, which the confirmation names."""
    _register(app, players, way_to_enter(app.require_tournament().state))


def menu(app: PanelHost, players: Sequence[int]) -> list[MenuItem]:
    state = app.require_tournament().state
    usual = way_to_enter(state)
    not_coming = MenuItem(_("Not coming"), lambda: app.act(replies.call_off, players))
    if state.finished:
        return [not_coming]
    ways: dict[Method | None, str] = {
        "cash": _("Check in, paid in cash"),
        "card": _("Check in, paid by card"),
        "transfer": _("Check in, paid by transfer"),
        None: _("Check in, owes"),
    }
    rates: dict[Rate, str] = {"guest": _("Check in as a guest"), "free": _("Check in for free")}
    if state.settings.has_guest_price:
        rates["member"] = _("Check in at the member's price")
    return [
        *(MenuItem(text, partial(_register, app, players, way)) for way, text in ways.items()),
        *(MenuItem(text, partial(_register, app, players, usual, rate)) for rate, text in rates.items()),
        MenuItem(_("Rename…"), lambda: rename(app, players[0])),
        not_coming,
    ]


def rename(app: PanelHost, player: int) -> None:
    roster = app.club.roster
    title = _("Rename {name}", name=roster.names[player])
    panel = app.panel(title, _("A new name reaches every night, past ones too."), width=440)
    form = Form(panel.body)
    form.pack(fill="x")
    field = form.entry(_("Name"), roster.people[player].name)

    def save() -> None:
        name, person = field.read(clean_name), roster.canonical(player)
        if set(roster.called(name)) - {person}:
            # The club knows someone by that name, so it is they who are coming.
            app.act(registration.expect, roster, [name])
            app.act(replies.call_off, [player])
        else:
            app.change(lambda: _("{name} saved", name=roster_edits.edit(app.club, person, name=name).name))

    panel.confirm_with(_("Save"), save)


def _register(app: PanelHost, players: Sequence[int], paid: Method | None, rate: Rate | None = None) -> None:
    rates = [rate] * len(players)
    ask_first.act(
        app, partial(registration.register, roster=app.club.roster, who=players, paid=paid, rates=rates)
    )


def take_replies(app: PanelHost) -> None:
    from tourney.gui.screens.desk.pasted_names import PastedNames

    roster, state = app.club.roster, app.require_tournament().state
    text = _(
        "Paste the chat's list or poll, or tick regulars. Nobody pays or gets a seat until they check in."
    )
    panel = app.panel(_("Expected players"), text, width=900, tall=True)
    columns = Box(panel.body)
    columns.pack(fill="both", expand=True)
    columns.rowconfigure(0, weight=1)
    pasted = PastedNames(columns, roster, state.latest, lambda: None, known_people(roster, state))
    tonight = {roster.canonical(player) for player in (*state.latest, *state.replies)}
    regulars = {each.id: roster.names[each.id] for each in roster.regulars() if each.id not in tonight}
    missed = {
        player: ngettext("{count} no-show", "{count} no-shows", count)
        for player, count in no_shows(app.club).items()
    }
    ticked = Picker(columns, regulars, notes=missed, lines=2, multiple=True)
    for column, widget in enumerate((pasted, ticked)):
        columns.columnconfigure(column, weight=1, uniform="half")
        widget.grid(row=0, column=column, sticky="nsew", padx=(px(16) * column, 0))

    def save() -> None:
        app.act(registration.expect, roster, [*pasted.confirmed(), *ticked.values])

    panel.confirm_with(_("Expect them"), save, key="Ctrl+Enter")


def give_entry(app: PanelHost, entry: int) -> None:
    roster, state = app.club.roster, app.require_tournament().state
    name = state.name_of(entry)
    text = _("The seat, the payments and the results go with it. Choose a regular, or type a new name.")
    panel = app.panel(_("Whose is {name}'s entry?", name=name), text, tall=True)
    here = set(map(roster.canonical, state.latest))
    others = {each.id: roster.names[each.id] for each in known_people(roster, state) if each.id not in here}
    picker = Picker(panel.body, others, first=others, lines=3)
    picker.pack(fill="both", expand=True)

    def give(who: str) -> None:
        if not who.strip():
            raise Refused(_("Choose a player from the list."))
        typed_command.do(app, f"replace {quoted(name)} with {quoted(who)}", panel.close)

    def give_to_chosen() -> None:
        if picker.value:
            app.act(registration.replace_player, roster, entry, picker.value)
            panel.close()
        else:
            give(picker.entry.get())

    panel.add_button(_("As typed"), lambda: give(picker.entry.get()), closes=False)
    panel.confirm_with(_("Give the entry"), give_to_chosen, closes_itself=True)
