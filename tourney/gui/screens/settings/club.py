"""The club's name, logo and currency, the size of the window's text, and which club file is open."""

import zlib
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, ImageTk

from tourney.club.club import Club, make_usual
from tourney.errors import Refused
from tourney.gui.shell import sizing
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Button, Card, Form, Label, Scrolled, px
from tourney.safe_write import write_whole
from tourney.text.names import clean_name

CLUB_FILES = {"tourney clubs": ".tourney"}
_SCALES = {0: "As the desktop"} | {
    percent: f"{percent}%" for percent in (90, 100, 110, 125, 150, 175, 200, 250)
}
_LARGEST_LOGO = 1200
_MOST_PIXELS = 50_000_000


class ClubSettings(Screen):
    def build(self) -> None:
        card = Card(self, 20)
        card.pack(fill="both", expand=True)
        area = Scrolled(card)
        area.pack(fill="both", expand=True)
        form = Form(area.body, 3)
        form.pack(fill="x")
        self._name = form.entry("Club name", hint="Shown on sheets and on the player screen", span=2)
        self._currency = form.entry(
            "Currency", note="A code such as USD, EUR or JPY, set before the first tournament."
        )
        for entry, save in ((self._name, self._save_name), (self._currency, self._save_currency)):
            entry.on_leaving(save)
        form.add("Logo", self._logo_row, span=3)
        self._scale = form.choice("Size of this window's text", _SCALES, sizing.remembered()["percent"])
        self._scale.on_change = self._save_scale
        form.add(
            "Club file",
            self._file_row,
            "This file is the whole club, saved at every action. One chosen here opens from now on.",
            span=3,
        )
        self._logo: tuple[str, ImageTk.PhotoImage] | None = None

    def refresh(self) -> None:
        club = self.app.club
        for entry, text in ((self._name, club.name), (self._currency, club.currency)):
            if self.focus_lastfor() is not entry.field and not entry.error.text:
                entry.set(text)
        self._show_logo(club.pref("logo", ""))

    def _logo_row(self, parent: Box) -> Box:
        row = Box(parent)
        Button(row, "Choose a picture…", self._choose_logo).pack(side="left")
        self._remove = Button(row, "Remove", lambda: self._set_logo(""))
        self._remove.pack(side="left", padx=px(4))
        self._picture = Label(row)
        self._picture.pack(side="left", padx=px(12))
        return row

    def _file_row(self, parent: Box) -> Box:
        row, path = Box(parent), self.app.club.path
        Label(row, str(path), fit=True).pack(fill="x", pady=(0, px(8)))
        Button(row, "Show its folder", lambda: self.app.files.show(path.parent)).pack(side="left")
        Button(row, "Open another club…", self._open_club).pack(side="left", padx=px(4))
        Button(row, "Start a new club…", self._new_club).pack(side="left")
        return row

    def _save_name(self) -> None:
        name = self._name.read(clean_name) if self._name.get() else ""
        if name != self.app.club.name:
            self.app.club.set_pref("name", name)
            self.app.changed()
            self.app.toast("The club's name is saved.")

    def _save_currency(self) -> None:
        club = self.app.club
        if self._currency.get().upper() != club.currency:
            try:
                club.set_currency(self._currency.get())
            except Refused as refusal:
                self._currency.set(club.currency)
                self._currency.complain(str(refusal))
            else:
                self.app.toast(f"The club's money is in {club.currency}.")

    def _save_scale(self) -> None:
        sizing.remember(percent=self._scale.get())
        self.app.restart()

    def _choose_logo(self) -> None:
        if source := self.app.files.to_open(
            "The club's logo", {"Pictures": ".png .jpg .jpeg .gif .bmp .webp"}
        ):
            self._set_logo(str(keep_logo(source, self.app.club.path)))

    def _set_logo(self, path: str) -> None:
        self.app.club.set_pref("logo", path)
        self.app.changed()

    def _show_logo(self, path: str) -> None:
        self._remove.allow(None if path else "There is no logo.")
        if path != (self._logo[0] if self._logo else ""):
            try:
                with Image.open(path) as picture:
                    picture.thumbnail((px(200), px(56)))
                    self._logo = path, ImageTk.PhotoImage(picture, master=self)
            except OSError:
                self._logo = None
            self._picture.configure(image=str(self._logo[1]) if self._logo else "")

    def _open_club(self) -> None:
        if path := self.app.files.to_open("Open a club", CLUB_FILES):
            self._switch_to(path)

    def _new_club(self) -> None:
        if path := self.app.files.to_save("Start a new club", "club.tourney", CLUB_FILES):
            if path.exists():
                raise Refused(f"{path.name} already exists, and is untouched; choose another name.")
            self._switch_to(path)

    def _switch_to(self, path: Path) -> None:
        # A file that will not open is refused while this window can still say so.
        Club(path).close()
        make_usual(path)
        self.app.restart(path)


def keep_logo(source: Path, club: Path) -> Path:
    """A copy beside the club file, so that the original may be moved. Each picture gets a name of its own."""
    try:
        with Image.open(source) as picture:
            if picture.width * picture.height > _MOST_PIXELS:
                raise Refused(f"{source.name} is too large: a logo can have {_MOST_PIXELS:,} pixels at most.")
            upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise Refused(f"{source.name} cannot be read as a picture; use a PNG or a JPEG.") from None
    upright.thumbnail((_LARGEST_LOGO, _LARGEST_LOGO))
    kept = club.with_name(f"{club.stem}-logo-{zlib.crc32(upright.tobytes()):08x}.png")
    png = BytesIO()
    upright.save(png, "PNG")
    write_whole(kept, png.getvalue())
    return kept
