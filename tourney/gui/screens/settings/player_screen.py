"""Settings for the player screen and its sounds. Each change is kept and shown at once."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tourney.floor.model.structure import Level
from tourney.gui.player_screen.canvas import PlayerCanvas
from tourney.gui.player_screen.monitors import SURVEY_TICKS, find_monitors
from tourney.gui.player_screen.player_screens import PlayerScreens
from tourney.gui.player_screen.speaker import SOUNDS, read_sound
from tourney.gui.screens.own_rules import OWN_RULES, ask_own_rules
from tourney.gui.screens.settings.arranging import Arranger
from tourney.gui.screens.settings.colour_choice import ColourChoice
from tourney.gui.screens.settings.slot_menu import PICTURES, ask_sponsors
from tourney.gui.screens.settings.swatches import COLOURS, GROUNDS
from tourney.gui.shell.screen import Screen, ScreenHost
from tourney.gui.widgets import Box, Button, Card, Form, Label, Scrolled, Slider, px
from tourney.money.amounts import format_amount, whole_unit
from tourney.text import Message, _, pgettext
from tourney.text.labels import Labels
from tourney.views.public_clock import ClockFace, clock_face
from tourney.views.public_records import Prize, PublicView
from tourney.views.public_view import public_view
from tourney.views.tv.club_layouts import change_arranged, read_arranged
from tourney.views.tv.look import Look, look_from, read_choices, usable_theme
from tourney.views.tv.options import PARTS, ScreenOptions, change_options, read_options
from tourney.views.tv.picture_files import read_backdrop
from tourney.views.tv.themes import BUILT_IN, load_theme

OWN_FILE = ""
PREVIEW_WIDTH = 384
SAVE_AFTER_MS = 300
PAGE_SWITCHES = Labels(
    {
        "seating": Message("Seating page"),
        "prizes": Message("Prizes page"),
        "knockouts": Message("Knockouts page"),
        "chip_counts": Message("Chip counts page"),
        "standings": Message("League standings page"),
        "results": Message("Results page"),
        "schedule": Message("Blinds page"),
        "rules": Message("House rules page"),
    }
)


class FileRow(Box):
    """The name of a file, with buttons to choose another or to go without."""

    def __init__(
        self, parent: Box, pick: Callable[[], object], clear: Callable[[], object], nothing: str
    ) -> None:
        super().__init__(parent)
        self._nothing = nothing
        self.pick_button = Button(self, _("Choose…"), pick)
        self.clear_button = Button(self, _("Remove"), clear, kind="quiet")
        self.label = Label(self, nothing, fit=True)
        self.clear_button.pack(side="right", padx=(px(4), 0))
        self.pick_button.pack(side="right", padx=(px(8), 0))
        self.label.pack(side="right", fill="x", expand=True)

    def show(self, path: str) -> None:
        if path:
            self.label.set(Path(path).name, "text")
            self.clear_button.allow(None)
        else:
            self.label.set(self._nothing, "quiet")
            self.clear_button.allow(_("No file of your own is chosen."))


class PlayerScreenSettings(Screen):
    def __init__(self, parent: tk.Misc, app: ScreenHost, screens: PlayerScreens) -> None:
        self._screens = screens
        super().__init__(parent, app)

    def build(self) -> None:
        self._saving: str | None = None
        side = Box(self)
        side.pack(side="left", fill="y", padx=(0, px(12)))
        self._build_preview(side)
        self._build_monitor(side)
        card = Card(self)
        card.pack(fill="both", expand=True)
        scrolled = Scrolled(card)
        scrolled.pack(fill="both", expand=True)
        for build, columns in ((self._build_look, 2), (self._build_sounds, 2), (self._build_parts, 3)):
            form = Form(scrolled.body, columns, on_change=self._save_soon)
            form.pack(fill="x")
            build(form)

    def _build_preview(self, parent: Box) -> None:
        self.preview = PlayerCanvas(parent)
        self.preview.configure(width=px(PREVIEW_WIDTH), height=px(PREVIEW_WIDTH * 9 // 16))
        self.preview.pack()
        self.preview.bind("<Configure>", lambda _unused: self._show_preview())
        self.preview.configure(cursor="hand2")
        self.preview.bind("<ButtonRelease-1>", lambda _unused: self.arrange())
        buttons = Box(parent)
        buttons.pack(fill="x", pady=(px(8), 0))
        Button(buttons, _("Arrange…"), self.arrange).pack(side="left", fill="x", expand=True)
        sponsors = Button(buttons, _("Sponsors…"), partial(ask_sponsors, self.app))
        sponsors.pack(side="left", fill="x", expand=True, padx=(px(8), 0))

    def arrange(self) -> Arranger:
        return Arranger(self.app, self._previewed)

    def _build_monitor(self, parent: Box) -> None:
        card = Card(parent)
        card.pack(fill="both", expand=True, pady=(px(12), 0))
        form = Form(card, on_change=self._save_soon)
        form.pack(fill="x")
        self.monitor = form.choice(_("Monitor"), {"": _("Automatic")})
        self.awake = form.switch(_("Keep the computer awake"))
        self.problems = Label(card, "", "small", "attention", wrap=True)
        self.problems.pack(fill="x")
        buttons = Box(card)
        buttons.pack(side="bottom", fill="x")
        controls = self._screens.controls
        self.announce = Button(buttons, _("Announce…"), controls.announce.invoke, key="F6")
        self.announce.pack(side="left")
        Button(buttons, _("Lock keys"), controls.toggle_lock, key="Ctrl+L").pack(side="left", padx=(px(8), 0))

    def _build_look(self, form: Form) -> None:
        form.section(_("Look"))
        self.theme = form.choice(_("Theme"), dict(BUILT_IN), span=2)
        self.theme.on_change = self._theme_chosen
        self.accent = ColourChoice(form, _("Club colour"), COLOURS, self.save)
        self.ground = ColourChoice(form, _("Background colour"), GROUNDS, self.save)
        without = partial(self._change, backdrop="")
        note = _("The club's name and logo are on the Club tab.")
        self.backdrop = form.add(
            _("Background picture"),
            lambda box: FileRow(box, self._pick_backdrop, without, pgettext("background picture", "None")),
            note,
            span=2,
        )

    def _build_sounds(self, form: Form) -> None:
        form.section(_("Sounds"))
        self.sounds = form.switch(_("Play sounds"))
        self.voice = form.switch(_("Speak the new blinds"))
        self.volume = form.add(
            _("Volume"), lambda box: Slider(box, 10, 100, step=5, on_change=self._save_soon), span=2
        )
        self.sound_files = {name: form.add("", partial(self._sound_row, name), span=2) for name in SOUNDS}

    def _sound_row(self, name: str, box: Box) -> FileRow:
        test = Button(box, _("Test"), partial(self._test, name))
        test.pack(side="left", padx=(0, px(12)))
        title = Label(box, SOUNDS[name])
        # Tk counts a label's width in zeros, so titles of one width line the rows up.
        title.configure(width=22, anchor="w", justify="left")
        title.configure(wraplength=title.winfo_reqwidth())
        title.pack(side="left")
        return FileRow(
            box, partial(self._pick_sound, name), partial(self._set_sound, name, ""), _("The usual")
        )

    def _build_parts(self, form: Form) -> None:
        form.section(_("Shown with the clock"))
        self.parts = {part: form.check(text) for part, text in PARTS.items()}
        self.moments = form.check(_("Busts, bubble, final table and winner get a moment"), span=3)
        form.section(_("Pages that take turns with the clock"))
        self.pages = {page: form.check(text) for page, text in PAGE_SWITCHES.items()}
        form.add("", lambda box: Button(box, str(OWN_RULES), partial(ask_own_rules, self.app)), span=2)

    def _list_monitors(self, chosen: str) -> None:
        choices = {"": _("Automatic")}
        if chosen:
            choices[chosen] = _("{monitor} (not plugged in)", monitor=chosen)
        choices |= {monitor.name: monitor.label for monitor in find_monitors(self)}
        self.monitor.offer(choices, chosen)

    def refresh(self) -> None:
        options = read_options(self.app.club)
        if not self._saving:
            self._show_choices(options)
        self.backdrop.show(options.backdrop)
        for name, row in self.sound_files.items():
            row.show(options.own_sounds.get(name, ""))
        self.announce.allow(self._screens.controls.announce.why_not())
        self._look, problems = look_from(*read_choices(self.app.club))
        plain = usable_theme(options.theme, [])
        self.accent.swatches.show(options.accent, plain.accent)
        self.ground.swatches.show(options.ground, plain.background)
        if options.keep_awake and self._screens.awake.refused:
            problems.append(_("This system will not be kept awake: switch off its sleep for the evening."))
        self.problems.set(" ".join(problems))
        if self.app.tournament:
            self._view = public_view(self.app.tournament)
        else:
            self._view = _example(self.app.club.currency)
        self._show_preview()

    def _show_choices(self, options: ScreenOptions) -> None:
        themes = dict(BUILT_IN)
        themes.setdefault(options.theme, Path(options.theme).name)
        self.theme.offer(themes | {OWN_FILE: _("From a file…")}, options.theme)
        self.accent.show_code(options.accent)
        self.ground.show_code(options.ground)
        self._list_monitors(options.monitor)
        self.awake.set(options.keep_awake)
        self.sounds.set(options.sounds)
        self.voice.set(options.voice)
        self.moments.set(read_arranged(self.app.club).moments)
        self.volume.set(options.volume)
        for part, check in self.parts.items():
            check.set(part not in options.hidden)
        for page, check in self.pages.items():
            check.set(page in options.rotating)

    def tick(self) -> None:
        if self.app.club.now() // 1000 % SURVEY_TICKS == 0:
            self._list_monitors(self.monitor.get())
        self._show_preview()

    def _previewed(self) -> tuple[PublicView, Look]:
        view, tournament = self._view, self.app.tournament
        if tournament:
            view = replace(view, clock=clock_face(tournament.state, self.app.club.now()), moment=None)
        return view, replace(self._look, phone_address=self._screens.phone_address)

    def _show_preview(self) -> None:
        self.preview.show(*self._previewed(), "clock", self.app.club.now(), 0)

    def destroy(self) -> None:
        if self._saving:
            self.after_cancel(self._saving)
        super().destroy()

    def _save_soon(self) -> None:
        """Dragging the slider or typing a colour makes one write, not dozens."""
        if self._saving:
            self.after_cancel(self._saving)
        self._saving = self.after(SAVE_AFTER_MS, self.save)

    def save(self) -> None:
        if self._saving:
            self.after_cancel(self._saving)
        self._saving = None
        change_arranged(self.app.club, moments=self.moments.get())
        before = read_options(self.app.club)
        self._change(
            monitor=self.monitor.get(),
            accent=self.accent.read(before.accent),
            ground=self.ground.read(before.ground),
            keep_awake=self.awake.get(),
            sounds=self.sounds.get(),
            voice=self.voice.get(),
            volume=self.volume.get(),
            hidden=frozenset(part for part, check in self.parts.items() if not check.get()),
            rotating=frozenset(page for page, check in self.pages.items() if check.get()),
        )

    def _change(self, **changes: object) -> None:
        change_options(self.app.club, **changes)
        self.app.changed()

    def _theme_chosen(self) -> None:
        choice = self.theme.get()
        if choice == OWN_FILE:
            self.theme.set(read_options(self.app.club).theme)
            path = self.app.files.to_open(_("Theme"), {_("Themes"): ".toml"})
            if not path:
                return
            choice = str(path)
            load_theme(choice)
        # Otherwise Light would stay navy, and seem to do nothing.
        self.ground.code.set("")
        self._change(theme=choice, ground="")

    def _pick_backdrop(self) -> None:
        path = self.app.files.to_open(_("Background picture"), {_("Pictures"): PICTURES})
        if path:
            read_backdrop(path)
            self._change(backdrop=str(path))

    def _pick_sound(self, name: str) -> None:
        path = self.app.files.to_open(SOUNDS[name], {_("Sounds"): ".wav .mp3 .flac .ogg"})
        if path:
            read_sound(path)
            self._set_sound(name, str(path))

    def _set_sound(self, name: str, path: str) -> None:
        self._change(own_sounds=read_options(self.app.club).own_sounds | {name: path})

    def _test(self, name: str) -> None:
        if self._saving:
            self.save()
        words = ""
        if name == "level" and self.voice.get():
            words = _("Blinds are {small} and {big}.", small=100, big=200)
        outcome = self._screens.sound(name, words)
        self.app.background.run(lambda _unused: outcome.result(), partial(self._tested, name))

    def _tested(self, name: str, problem: str) -> None:
        if problem:
            self.app.toast(problem, "attention")
        else:
            self.app.toast(_("Played: {sound}", sound=SOUNDS[name]), "go")


def _example(currency: str) -> PublicView:
    """For the preview, until there is a tournament to show."""
    level, coming = Level(20, 200, 400, 400, "big_blind"), Level(20, 300, 600, 600, "big_blind")
    pool, *prizes = (format_amount(units * whole_unit(currency), currency) for units in (200, 100, 60, 40))
    return PublicView(
        _("Example"),
        ClockFace("running", level, 5, 754, coming, next_break_s=1954),
        levels=(level, coming),
        entries=10,
        players_left=8,
        chips_in_play=100_000,
        prize_pool=pool,
        prizes=tuple(Prize(place, amount) for place, amount in enumerate(prizes, 1)),
    )
