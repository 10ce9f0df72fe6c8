"""Adding, editing, merging and erasing a person."""

from __future__ import annotations

from collections.abc import Callable
from difflib import get_close_matches

from tourney.club import erasing, roster_edits
from tourney.club.careers import career, careers
from tourney.club.name_matches import match_name
from tourney.club.roster import Person, erased_name
from tourney.errors import Refused
from tourney.gui.screens.players.membership import MembershipFields
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form, Label, Picker, px
from tourney.text import _, listed, ngettext
from tourney.text.dates import day_of
from tourney.text.names import clean_name, search_key, shown_name

Show = Callable[[int], object]
PersonPanel = Callable[[PanelHost, int, Show], object]


def add(app: PanelHost, name: str, show: Show) -> None:
    _Details(app, Person(0, name), show)


def edit(app: PanelHost, player: int, show: Show) -> None:
    _Details(app, app.club.roster.people[player], show)


class _Details:
    def __init__(self, app: PanelHost, person: Person, show: Show) -> None:
        self._app, self._id, self._show = app, person.id, show
        if person.id:
            title = _("Edit {name}", name=app.club.roster.names[person.id])
            panel = app.panel(title, _("A new name reaches every night, past ones too."), width=640)
            confirm = _("Save")
        else:
            panel = app.panel(_("Add a player"), width=640)
            confirm = _("Add")
        self._form = form = Form(panel.body, 2)
        form.pack(fill="x")
        self._name = form.entry(_("Name"), person.name)
        self._nickname = form.entry(_("Nickname"), person.nickname, hint=_("Tells two of one name apart"))
        self._contact = form.entry(
            _("Contact details"), person.contact, hint=_("Never shown to the room"), span=2
        )
        self._notes = form.text(_("Notes"), person.notes, lines=3)
        self._membership = MembershipFields(form, app.club.roster, person, day_of(app.club.now()))
        self._guest = form.check(_("A guest: no league points on the nights to come"), person.guest, span=2)
        self._namesake = form.check(_("This is another person with the same name"), span=2)
        form.reveal(self._namesake, False)
        self._asked_about = ""
        if not self._membership.shown:
            panel.add_button(_("Membership…"), self._membership.reveal, closes=False)
        panel.confirm_with(confirm, self._save)

    def _ask_if_near(self, name: str) -> None:
        roster = self._app.club.roster
        if self._id or name == self._asked_about or roster.lookalikes(name):
            return
        near = match_name(roster, name).maybe
        if near:
            self._asked_about = name
            names = listed(roster.names[player] for player in near)
            raise Refused(
                _(
                    "The roster has {names}. If {name} is someone else, press Add once more.",
                    names=names,
                    name=name,
                )
            )

    def _save(self) -> None:
        club, name, namesake = self._app.club, self._name.read(clean_name), self._namesake.get()
        details = {
            "nickname": self._nickname.get(),
            "contact": self._contact.get(),
            "notes": self._notes.get(),
            "guest": self._guest.get(),
            **self._membership.details(),
        }
        self._ask_if_near(name)
        try:
            if self._id:
                person = roster_edits.edit(club, self._id, name=name, namesake=namesake, **details)
            else:
                person = roster_edits.add(club, name, namesake=namesake, **details)
        except roster_edits.NameTaken as taken:
            self._form.reveal(self._namesake, True)
            if self._id:
                advice = _("Tick the box if they are two people, or else merge them.")
            else:
                advice = _("Tick the box if they are two people.")
            raise Refused(f"{taken} {advice}") from None
        if self._id:
            self._app.change(lambda: _("{name} saved", name=club.roster.names[person.id]))
        else:
            self._app.change(lambda: _("{name} added", name=club.roster.names[person.id]))
        self._show(person.id)


def merge(app: PanelHost, keep: int, show: Show) -> None:
    club, name = app.club, app.club.roster.names[keep]
    others = {
        person.id: club.roster.names[person.id] for person in club.roster.regulars() if person.id != keep
    }
    alike = get_close_matches(search_key(name), map(search_key, others.values()), 3, 0.7)
    likely_first = dict(sorted(others.items(), key=lambda other: search_key(other[1]) not in alike))
    nights = {
        player: ngettext("{count} night", "{count} nights", len(own.results))
        for player, own in careers(club).items()
    }
    text = _("Choose their other entry: its nights and points come along. The More menu can part them again.")
    panel = app.panel(_("Merge a duplicate into {name}", name=name), text, tall=True)
    picker = Picker(panel.body, likely_first, notes=nights)
    picker.pack(fill="both", expand=True)

    def confirm() -> None:
        duplicate = picker.value
        if duplicate is None:
            raise Refused(_("Choose the duplicate."))
        app.change(lambda: roster_edits.merge(club, duplicate, keep, app.override))
        show(keep)

    panel.confirm_with(_("Merge"), confirm)


def erase(app: PanelHost, player: int, show: Show) -> None:
    club = app.club
    played = len(career(club, player).results)
    said = [_("Their name, nickname, contact details, membership and notes leave the club file for good.")]
    if played:
        said.append(
            ngettext(
                'Their {count} result will read "{name}".',
                'Their {count} results will read "{name}".',
                played,
                name=shown_name(erased_name(player)),
            )
        )
    panel = app.panel(_("Erase {name}?", name=club.roster.names[player]), " ".join(said))
    notes = []
    found = erasing.mentions(club, player)
    if found:
        quoted = (_('"{text}"', text=each[:60]) for each in found)
        notes.append(_("The name also goes from {texts}.", texts=listed(quoted, most=5)))
    notes.append(_("Backups, and sheets or pages that you have saved, still hold them."))
    second = club.backups.second_folder()
    if second:
        notes.append(
            _("The copies in the second backup folder hold them too: {folder}", folder=second.folder)
        )
    for note in notes:
        Label(panel.body, note, wrap=True).pack(fill="x", pady=(0, px(8)))
    # Undo cannot mend this, so Enter alone must not do it.
    panel.add_button(_("Erase for good"), lambda: app.change(lambda: erasing.erase(club, player)), "danger")
