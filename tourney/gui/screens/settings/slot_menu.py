"""What a click on a slot offers, and the panel for sponsors' pictures."""

from functools import partial
from pathlib import Path

from tourney.errors import Refused
from tourney.gui.shell.screen import ScreenHost
from tourney.gui.widgets import Column, Form, ListView, MenuItem, Row
from tourney.text import _
from tourney.text.names import tidy
from tourney.views.tv.club_layouts import MOST_SPONSORS, change_arranged, read_arranged, save_layout
from tourney.views.tv.layout_files import tidy_lines
from tourney.views.tv.layouts import FIGURES, LISTS, PHONE_CODE, Side, Slot, slot_name
from tourney.views.tv.options import change_options, read_options
from tourney.views.tv.picture_files import check_picture
from tourney.views.tv.slots import tick_of

PICTURES = ".png .jpg .jpeg .gif .bmp .webp"


class SlotMenu:
    """For the slot at `place`, or for a new one where that is past the last."""

    def __init__(self, app: ScreenHost, name: str, side: Side, place: int) -> None:
        self._app, self._name, self._side, self._place = app, name, side, place
        self._layout = read_arranged(app.club).layout(name)
        self._slots = list(self._layout.side(side))
        self._slot = Slot("")
        if place < len(self._slots):
            self._slot = self._slots[place]

    def items(self) -> list[MenuItem]:
        items = [
            MenuItem(_("A figure"), items=[self._offer(kind) for kind in FIGURES], name="figure"),
            MenuItem(_("A list"), items=[self._offer(kind) for kind in LISTS], name="list"),
            *(self._offer(kind) for kind in PHONE_CODE),
            MenuItem(_("Your own text…"), partial(self._ask_words, "text"), name="text"),
            MenuItem(_("A picture…"), self._ask_picture, name="picture"),
            MenuItem(_("A QR code…"), partial(self._ask_words, "code"), name="code"),
        ]
        if not self._slot.shows:
            return items
        hidden = read_options(self._app.club).hidden
        shown = [at for at, slot in enumerate(self._slots) if tick_of(slot.shows) not in hidden]
        above, below = [at for at in shown if at < self._place], [at for at in shown if at > self._place]
        if above:
            items.append(MenuItem(_("Move up"), partial(self._move_to, above[-1]), name="up"))
        if below:
            items.append(MenuItem(_("Move down"), partial(self._move_to, below[0]), name="down"))
        return [*items, MenuItem(_("Remove"), self._remove, name="remove")]

    def _offer(self, kind: str) -> MenuItem:
        return MenuItem(
            slot_name(kind), partial(self._put, Slot(kind)), ticked=kind == self._slot.shows, name=kind
        )

    def _put(self, slot: Slot) -> None:
        """Choosing what a tick has hidden brings it back, in this slot alone."""
        club, slots = self._app.club, self._slots.copy()
        slots[self._place : self._place + 1] = [slot]
        hidden = read_options(club).hidden
        if tick_of(slot.shows) in hidden:
            slots = [each for at, each in enumerate(slots) if each != slot or at == self._place]
            change_options(club, hidden=hidden - {tick_of(slot.shows)})
        self._save(slots)

    def _move_to(self, place: int) -> None:
        moved = self._layout.with_moved((self._side, self._place), (self._side, place))
        self._save(list(moved.side(self._side)))

    def _remove(self) -> None:
        del self._slots[self._place]
        self._save(self._slots)

    def _save(self, slots: list[Slot]) -> None:
        save_layout(self._app.club, self._name, self._layout.with_side(self._side, slots))
        self._app.changed()

    def _ask_words(self, kind: str) -> None:
        before = Slot(kind)
        if self._slot.shows == kind:
            before = self._slot
        panel = self._app.panel(slot_name(kind))
        form = Form(panel.body)
        form.pack(fill="x")
        if kind == "text":
            typed = form.text(_("Text"), before.content).get
        else:
            typed = form.entry(_("Web address or text"), before.content).get
        title = form.entry(_("Heading"), before.title, hint=_("Optional"))
        panel.confirm_with(
            _("Show it"), lambda: self._put(Slot(kind, tidy_lines(typed()), tidy(title.get())))
        )

    def _ask_picture(self) -> None:
        path = self._app.files.to_open(_("Picture"), {_("Pictures"): PICTURES})
        if path:
            check_picture(path)
            self._put(Slot("picture", str(path)))


def ask_sponsors(app: ScreenHost) -> None:
    panel = app.panel(_("Sponsors"), _("Their pictures take turns at the top of the screen."))
    pictures: ListView[str] = ListView(panel.body, [Column(_("Picture"), 300)], empty=_("No sponsors yet."))
    pictures.pack(fill="both", expand=True)

    def show() -> None:
        paths = read_arranged(app.club).sponsors
        pictures.show([Row(path, [Path(path).name]) for path in paths])
        if paths:
            remover.allow(None)
        else:
            remover.allow(_("No sponsors yet."))

    def keep(paths: list[str]) -> None:
        change_arranged(app.club, sponsors=tuple(paths))
        app.changed()
        show()

    def add() -> None:
        chosen = app.files.several_to_open(_("Sponsors"), {_("Pictures"): PICTURES})
        paths = list(dict.fromkeys([*read_arranged(app.club).sponsors, *map(str, chosen)]))
        if len(paths) > MOST_SPONSORS:
            raise Refused(_("There is room for {most} sponsors at most.", most=MOST_SPONSORS))
        for path in chosen:
            check_picture(path)
        keep(paths)

    def remove() -> None:
        if pictures.selected is None:
            raise Refused(_("Choose a picture in the list first."))
        keep([path for path in read_arranged(app.club).sponsors if path != pictures.selected])

    panel.confirm_with(_("Add…"), add, stays_open=True)
    remover = panel.add_button(_("Remove"), remove, closes=False)
    show()
