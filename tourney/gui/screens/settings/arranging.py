"""Arranging the player screen: choose a layout, and click or drag its slots on a live preview."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tourney.gui.player_screen.canvas import PlayerCanvas
from tourney.gui.screens.settings.arranging_undo import ArrangingUndo
from tourney.gui.screens.settings.layout_in_use import layout_in_use, use_layout
from tourney.gui.screens.settings.slot_menu import SlotMenu, ask_sponsors
from tourney.gui.shell.actions import REDO_KEYS, UNDO_KEY
from tourney.gui.shell.screen import ScreenHost
from tourney.gui.widgets import (
    Box,
    Button,
    Choice,
    Form,
    Label,
    MenuButton,
    MenuItem,
    PopupMenu,
    on_key,
    px,
    theme,
)
from tourney.text import _
from tourney.text.names import clean_name
from tourney.views.public_records import PublicView
from tourney.views.tv.club_layouts import add_layout, delete_layout, read_arranged, save_layout
from tourney.views.tv.layout_files import SHIPPED, read_layout, write_layout
from tourney.views.tv.layouts import Spot
from tourney.views.tv.look import Look

FRAME_MS = 1000


class Arranger:
    """Every change is kept, and reaches the television, at once."""

    def __init__(self, app: ScreenHost, preview: Callable[[], tuple[PublicView, Look]]) -> None:
        self._app, self._preview = app, preview
        self._spot: Spot | None = None
        self._held: Spot | None = None
        self._timer: str | None = None
        self._undo = ArrangingUndo(app)
        self.panel = app.panel(_("Arrange the player screen"), width=1100, tall=True)
        self.panel.add_button(_("Sponsors…"), partial(ask_sponsors, app), closes=False)
        self.panel.own_keys = {UNDO_KEY: self._undo.undo} | dict.fromkeys(REDO_KEYS, self._undo.redo)
        bar = Box(self.panel.body)
        bar.pack(fill="x", pady=(0, px(8)))
        self.layouts = Choice(bar, read_arranged(app.club).titles, on_change=self._chosen)
        self.layouts.pack(side="left")
        self.more = MenuButton(bar, _("More"), self._more)
        self.more.pack(side="left", padx=px(8))
        self._undo_button = Button(bar, _("Undo"), partial(self.panel.press, UNDO_KEY), key=UNDO_KEY)
        self._undo_button.pack(side="right")
        hint = _("Click anything beside the clock to change it, or drag it.")
        Label(bar, hint, tone="quiet", fit=True).pack(side="left", fill="x", expand=True, padx=px(8))
        stage = Box(self.panel.body)
        stage.pack(fill="both", expand=True)
        stage.bind("<Configure>", self._fit)
        self.canvas = PlayerCanvas(stage, arranging=True)
        self.canvas.configure(takefocus=True)
        self._outline = self.canvas.create_rectangle(0, 0, 0, 0, outline=theme.TEXT, width=2, state="hidden")
        self._listen()
        self.panel.on_refresh = self._refresh
        self.panel.on_close = self._stop
        self._refresh()

    def menu_at(self, spot: Spot) -> list[MenuItem]:
        return SlotMenu(self._app, layout_in_use(self._app), *spot).items()

    def _listen(self) -> None:
        self.canvas.bind("<Configure>", lambda _event: self._draw())
        self.canvas.bind("<Motion>", self._pointed)
        self.canvas.bind("<ButtonPress-1>", self._pressed)
        self.canvas.bind("<ButtonRelease-1>", self._released)
        self.canvas.bind("<FocusIn>", lambda _event: self._step(0))
        on_key(self.canvas, partial(self._step, 1), "<Down>", "<Right>")
        on_key(self.canvas, partial(self._step, -1), "<Up>", "<Left>")
        on_key(self.canvas, self._open_menu, "<Return>", "<space>")

    def _fit(self, event: "tk.Event[Box]") -> None:
        width = min(event.width, event.height * 16 // 9)
        self.canvas.place(relx=0.5, y=0, anchor="n", width=width, height=width * 9 // 16)

    def _refresh(self) -> None:
        self._undo.follow()
        self._undo_button.allow(self._undo.why_not())
        self.layouts.offer(read_arranged(self._app.club).titles, layout_in_use(self._app))
        self._draw()

    def _draw(self) -> None:
        self._stop()
        self._timer = self.canvas.after(FRAME_MS, self._draw)
        view, look = self._preview()
        self.canvas.show(view, look, "clock", self._app.club.now(), 0)
        self.canvas.itemconfigure(self._outline, outline=look.theme.accent)
        self._mark(self._spot)

    def _stop(self) -> None:
        if self._timer:
            self.canvas.after_cancel(self._timer)
        self._timer = None

    def _mark(self, spot: Spot | None) -> None:
        self._spot = spot
        if spot is None or spot not in self.canvas.slot_boxes:
            self.canvas.itemconfigure(self._outline, state="hidden")
            self.canvas.configure(cursor="")
            return
        box = self.canvas.slot_boxes[spot]
        self.canvas.coords(self._outline, box.x - 6, box.y - 4, box.right + 6, box.bottom - 4)
        self.canvas.itemconfigure(self._outline, state="normal")
        if self._held in (None, spot):
            self.canvas.configure(cursor="hand2")
        else:
            self.canvas.configure(cursor="fleur")

    def _pointed(self, event: "tk.Event[tk.Canvas]") -> None:
        boxes = self.canvas.slot_boxes.items()
        under = (
            spot for spot, box in boxes if box.x <= event.x < box.right and box.y <= event.y < box.bottom
        )
        self._mark(next(under, None))

    def _pressed(self, event: "tk.Event[tk.Canvas]") -> None:
        self._pointed(event)
        self._held = self._spot

    def _released(self, event: "tk.Event[tk.Canvas]") -> None:
        held, self._held = self._held, None
        self._pointed(event)
        if held == self._spot:
            self._open_menu()
        elif held and self._spot:
            club, name = self._app.club, layout_in_use(self._app)
            save_layout(club, name, read_arranged(club).layout(name).with_moved(held, self._spot))
            self._app.changed()

    def _step(self, by: int) -> None:
        spots = list(self.canvas.slot_boxes)
        if self._spot in spots:
            self._mark(spots[(spots.index(self._spot) + by) % len(spots)])
        elif spots:
            self._mark(spots[0])

    def _open_menu(self) -> None:
        if self._spot is not None and self._spot in self.canvas.slot_boxes:
            box = self.canvas.slot_boxes[self._spot]
            at = (
                self.canvas.winfo_rootx() + int(box.x + box.width / 2),
                self.canvas.winfo_rooty() + int(box.y),
            )
            PopupMenu(self.canvas, self.menu_at(self._spot), at)

    def _chosen(self) -> None:
        use_layout(self._app, self.layouts.get())

    def _more(self) -> list[MenuItem]:
        club, name = self._app.club, layout_in_use(self._app)
        presets = [
            MenuItem(
                preset.title,
                partial(self._give_to_preset, preset.name),
                ticked=club.presets.get(preset.name).settings.layout == name,
            )
            for preset in club.presets.listed()
            if preset.own
        ]
        no_presets = unchanged = None
        if not presets:
            no_presets = _("Save a preset of your own first.")
        if name not in read_arranged(club).own:
            unchanged = _("This layout has not been changed.")
        removal = _("Delete this layout")
        if name in SHIPPED:
            removal = _("Put back as it came")
        return [
            MenuItem(_("Save a copy…"), self._ask_name, name="copy"),
            MenuItem(_("Use with a preset"), items=presets, why_not=no_presets, name="preset"),
            MenuItem(_("Save as a file…"), self._share, name="share"),
            MenuItem(_("From a file…"), self._bring_in, name="open"),
            MenuItem(removal, self._delete, why_not=unchanged, name="delete"),
        ]

    def _give_to_preset(self, preset: str) -> None:
        presets = self._app.club.presets
        setup = presets.get(preset)
        settings = replace(setup.settings, layout=layout_in_use(self._app))
        presets.save(preset, replace(setup, settings=settings))
        self._app.toast(_("New tournaments from {preset} will have this layout.", preset=preset), "go")

    def _ask_name(self) -> None:
        club = self._app.club
        layout = read_arranged(club).layout(layout_in_use(self._app))
        panel = self._app.panel(_("Save a copy"))
        form = Form(panel.body)
        form.pack(fill="x")
        name = form.entry(_("Name"))
        panel.confirm_with(
            _("Save"), lambda: use_layout(self._app, add_layout(club, name.read(clean_name), layout))
        )

    def _share(self) -> None:
        name = layout_in_use(self._app)
        path = self._app.files.to_save(_("Layout"), f"{name}.toml", {_("Layouts"): ".toml"})
        if path:
            write_layout(path, read_arranged(self._app.club).layout(name))
            self._app.toast(_("Saved {file}, with any pictures beside it.", file=path.name), "go")

    def _bring_in(self) -> None:
        path = self._app.files.to_open(_("Layout"), {_("Layouts"): ".toml"})
        if path:
            use_layout(self._app, add_layout(self._app.club, clean_name(path.stem), read_layout(path)))

    def _delete(self) -> None:
        delete_layout(self._app.club, layout_in_use(self._app))
        self._app.changed()
