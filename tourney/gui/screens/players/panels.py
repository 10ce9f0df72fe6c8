"""Adding, editing, merging and erasing a person."""

from __future__ import annotations

from collections.abc import Callable
from difflib import get_close_matches

from tourney.club import erasing, roster_edits
from tourney.club.careers import career, careers
from tourney.club.roster import Person, erased_name
from tourney.errors import Refused
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form, Label, Picker, px
from tourney.text import listed
from tourney.text.names import clean_name, search_key
from tourney.words import counted

Show = Callable[[int], object]
PersonPanel = Callable[[PanelHost, int, Show], object]


def add(app: PanelHost, name: str, show: Show) -> None:
    _Details(app, Person(0, name), show)


def edit(app: PanelHost, player: int, show: Show) -> None:
    _Details(app, app.club.roster.people[player], show)


class _Details:
    def __init__(self, app: PanelHost, person: Person, show: Show) -> None:
        self._app, self._id, self._show = app, person.id, show
        title = f"Edit {app.club.roster.names[person.id]}" if person.id else "Add a player"
        panel = app.panel(
            title, "A new name reaches every night, past ones too." if person.id else "", width=640
        )
        self._form = form = Form(panel.body, 2)
        form.pack(fill="x")
        self._name = form.entry("Name", person.name)
        self._nickname = form.entry("Nickname", person.nickname, hint="Tells two of one name apart")
        self._contact = form.entry("Contact details", person.contact, hint="Never shown to the room", span=2)
        self._notes = form.text("Notes", person.notes, lines=3)
        self._guest = form.check("A guest: no league points on the nights to come", person.guest, span=2)
        self._namesake = form.check("This is another person with the same name", span=2)
        form.reveal(self._namesake, False)
        panel.confirm_with("Save" if person.id else "Add", self._save)

    def _save(self) -> None:
        club, name, namesake = self._app.club, self._name.read(clean_name), self._namesake.get()
        details = {
            "nickname": self._nickname.get(),
            "contact": self._contact.get(),
            "notes": self._notes.get(),
            "guest": self._guest.get(),
        }
        try:
            if self._id:
                person = roster_edits.edit(club, self._id, name=name, namesake=namesake, **details)
            else:
                person = roster_edits.add(club, name, namesake=namesake, **details)
        except roster_edits.NameTaken as taken:
            self._form.reveal(self._namesake, True)
            raise Refused(
                f"{taken} Tick the box if they are two people"
                + (", or else merge them." if self._id else ".")
            ) from None
        self._app.change(lambda: f"{club.roster.names[person.id]} {'saved' if self._id else 'added'}")
        self._show(person.id)


def merge(app: PanelHost, keep: int, show: Show) -> None:
    club, name = app.club, app.club.roster.names[keep]
    others = {
        person.id: club.roster.names[person.id] for person in club.roster.regulars() if person.id != keep
    }
    alike = get_close_matches(search_key(name), map(search_key, others.values()), 3, 0.7)
    likely_first = dict(sorted(others.items(), key=lambda other: search_key(other[1]) not in alike))
    nights = {player: counted(len(own.results), "night") for player, own in careers(club).items()}
    text = "Choose their other entry: its nights and points come along. The More menu can part them again."
    panel = app.panel(f"Merge a duplicate into {name}", text, tall=True)
    picker = Picker(panel.body, likely_first, notes=nights)
    picker.pack(fill="both", expand=True)

    def confirm() -> None:
        if (duplicate := picker.value) is None:
            raise Refused("Choose the duplicate.")
        app.change(lambda: roster_edits.merge(club, duplicate, keep, app.override))
        show(keep)

    panel.confirm_with("Merge", confirm)


def erase(app: PanelHost, player: int, show: Show) -> None:
    club = app.club
    played = len(career(club, player).results)
    stays = f' Their {counted(played, "result")} will read "{erased_name(player)}".' if played else ""
    text = f"Their name, nickname, contact details and notes leave the club file for good.{stays}"
    panel = app.panel(f"Erase {club.roster.names[player]}?", text)
    notes = ["Backups, and sheets or pages that you have saved, still hold them."]
    if found := erasing.mentions(club, player):
        notes.insert(
            0, "The name also goes from " + listed((f'"{each[:60]}"' for each in found), most=5) + "."
        )
    for note in notes:
        Label(panel.body, note, wrap=True).pack(fill="x", pady=(0, px(8)))
    # Undo cannot mend this, so Enter alone must not do it.
    panel.add_button("Erase for good", lambda: app.change(lambda: erasing.erase(club, player)), "danger")
