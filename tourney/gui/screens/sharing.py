"""Sharing a night or a season. Whether money shows is one choice, which the club keeps."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from tourney.club.standings import Standings
from tourney.gui.shell.files import file_name
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Button, Check, Label, px
from tourney.gui.widgets.picture import PictureView
from tourney.sheets import standings_page
from tourney.sheets.sharing.night import picture_of, shared_recap, write_page
from tourney.sheets.sharing.site import INDEX, site_pages
from tourney.sheets.sharing.site_folder import write_site
from tourney.text import _
from tourney.views.recap import SHOW_MONEY, Recap, shows_money


class SharePanel:
    """The picture as it will be sent, beside the ways to send the night."""

    def __init__(self, app: PanelHost) -> None:
        self._app, self._tournament = app, app.require_tournament()
        self._drawn_from = self._recap()
        self._image: Image.Image | None = None
        self._panel = panel = app.panel(_("Share the night"), width=760, tall=True)
        side = Box(panel.body)
        side.pack(side="right", fill="y", padx=(px(16), 0))
        self.preview = PictureView(panel.body, self._show)
        self.preview.pack(fill="both", expand=True)
        _money_choice(app, side, self._draw).pack(anchor="w", pady=(0, px(12)))
        Button(side, _("Copy as text"), self._copy, width=260).pack(fill="x", pady=(0, px(8)))
        Button(side, _("Save as a web page…"), lambda: app.attempt(self._save_page)).pack(fill="x")
        self._notes = Label(side, "", "small", "attention", wrap=True)
        self._notes.pack(fill="x", pady=px(12))
        panel.confirm_with(_("Save the picture…"), self._save_picture, stays_open=True)
        panel.on_refresh = self._follow
        self._draw()

    def _recap(self) -> Recap:
        return shared_recap(self._tournament, shows_money(self._app.club))

    def _follow(self) -> None:
        if self._tournament.state.latest and self._recap() != self._drawn_from:
            self._draw()

    def _draw(self) -> None:
        told = self._drawn_from = self._recap()
        picture = picture_of(self._app.club, told)

        def done(drawn: tuple[Image.Image, list[str]]) -> None:
            if self._panel.winfo_exists() and told is self._drawn_from:
                self._image, notes = drawn
                self._notes.set("\n".join(notes))
                self._show()

        self._app.background.run(lambda _progress: picture.draw(), done)

    def _show(self) -> None:
        if self._image:
            small = self._image.copy()
            small.thumbnail(self.preview.space, Image.Resampling.LANCZOS)
            self.preview.show(small)

    def _copy(self) -> None:
        self._app.copy(self._recap().chat_text(), _("The result is copied: paste it where you like."))

    def _save_picture(self) -> None:
        app = self._app
        path = app.files.to_save(
            _("Share the night"), f"{self._tournament.name}.png", {_("Pictures"): ".png"}
        )
        if path:
            picture = picture_of(app.club, self._recap())
            # It is in sight already, and a viewer would take the keyboard from this panel.
            saved = _("Saved {name}.", name=path)
            app.background.run(
                lambda _progress: picture.write(path), lambda _notes: app.toast(saved), _("Saving")
            )

    def _save_page(self) -> None:
        app, name = self._app, f"{self._tournament.name}.html"
        path = app.files.to_save(_("Share the night"), name, {_("Web pages"): ".html"})
        if path:
            write_page(app.club, self._recap(), path)
            _saved(app, path)


def publish_season(app: PanelHost, standings: Standings) -> None:
    title = standings.season.title
    about = _(
        "The site has the standings, awards, and a page for each night and player. It works from a folder."
    )
    panel = app.panel(_("Publish {season}", season=title), about, width=560)
    _money_choice(app, panel.body).pack(anchor="w")

    def save_site() -> None:
        folder = app.files.folder(_("Choose where the site's folder goes"))
        if folder is None:
            return
        name = file_name(title)
        if folder.name != name:
            folder /= name
        pages, index = site_pages(app.club, standings, shows_money(app.club)), folder / INDEX

        def done(_result: None) -> None:
            app.files.show(index)
            app.toast(_("Saved {name}.", name=index.parent))

        app.background.run(lambda _progress: write_site(pages, index.parent), done, _("Saving"))

    def save_page() -> None:
        path = app.files.to_save(
            _("Save the standings as a page"), f"{title}.html", {_("Web pages"): ".html"}
        )
        if path:
            standings_page.write_page(app.club, standings, path)
            _saved(app, path)

    panel.confirm_with(_("Save the site…"), save_site)
    panel.add_button(_("Only the standings…"), save_page)


def _money_choice(app: PanelHost, parent: Box, changed: Callable[[], object] = lambda: None) -> Check:
    def remember() -> None:
        app.club.set_pref(SHOW_MONEY, check.get())
        changed()

    check = Check(parent, _("Show prizes and money"), shows_money(app.club), on_change=remember)
    return check


def _saved(app: PanelHost, path: Path) -> None:
    app.files.show(path)
    app.toast(_("Saved {file}: one file, ready to upload or send.", file=path.name))
