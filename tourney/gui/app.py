"""The director's window on one club: which tournament is open, which screen is in view, and the tick."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, Protocol

from tourney.club.jobs import Jobs
from tourney.club.sleep_detection import SleepDetector
from tourney.errors import NeedsOverride, Refused
from tourney.gui.backup_watch import BackupWatch
from tourney.gui.calendar_watch import CalendarWatch
from tourney.gui.player_screen.player_screens import PlayerScreens
from tourney.gui.reminders import Reminders
from tourney.gui.screen_list import SCREENS, SECTIONS
from tourney.gui.screen_stack import ScreenStack
from tourney.gui.seat_cards import SeatCards
from tourney.gui.shell import banners, window_language
from tourney.gui.shell.actions import WindowAction
from tourney.gui.shell.clock_controls import ClockControls
from tourney.gui.shell.command_bar import CommandBar
from tourney.gui.shell.frame import Overridable, Shell
from tourney.gui.shell.header import Header
from tourney.gui.shell.hosts import NO_TOURNAMENT
from tourney.gui.shell.phones import Phones
from tourney.gui.shell.printer import Printer
from tourney.gui.shell.screen import Screen, TabbedScreen
from tourney.gui.shell.sidebar import ScreenKey, Sidebar
from tourney.gui.shell.ticking import until_next_second, what_is_shown
from tourney.gui.shell.to_do_place import ToDoPlace
from tourney.gui.shell.undo_guard import UndoGuard
from tourney.gui.widgets import WhyNot, px
from tourney.gui.widgets.notes import Where
from tourney.gui.widgets.root import Root
from tourney.text import _

if TYPE_CHECKING:
    from tourney.club.club import Club
    from tourney.club.tournament import Step, Tournament
    from tourney.floor.actions.action import Context
    from tourney.floor.model.events import Event
    from tourney.floor.model.state import State

P = ParamSpec("P")
LAST_OPEN = "window.tournament"


class Service(Protocol):
    def tick(self) -> None: ...
    def refresh(self) -> None: ...
    def close(self) -> None: ...


class App(Shell):
    def __init__(self, root: Root, club: Club, tournament: Tournament | None = None) -> None:
        super().__init__(root, SECTIONS)
        self.club = club
        self.tournament: Tournament | None = tournament
        self.current: ScreenKey = "desk"
        self.screen: Screen | None = None
        self.reopen: Path | None = None
        """The club to open once this window has closed."""
        self.sleep_detector = SleepDetector(club)
        self.jobs = Jobs(club)
        self.printer = Printer(self)
        self._screens = ScreenStack(self.stage, self)
        self._header: Header | None = None
        self._command_bar: CommandBar | None = None
        self.to_do = ToDoPlace(self.stage, self.banners)
        self._seen: object = None
        self._undo_guard = UndoGuard()
        self._register_actions()
        self.banners.on_change = lambda: self.to_do.show_on(self.screen)
        self.reminders = Reminders(self, self._shows_tonight)
        self.player_screens = PlayerScreens(self, lambda tournament: self.phones.invitation(tournament))
        self.phones: Phones = Phones(self, self._show_phone_address)
        self.services: list[Service] = [
            self.player_screens,
            self.phones,
            CalendarWatch(self),
            BackupWatch(self),
            SeatCards(self),
        ]
        self._timer = self.after(until_next_second(self.tournament), self.tick)

    def require_tournament(self) -> Tournament:
        if self.tournament is None:
            raise Refused(str(NO_TOURNAMENT))
        return self.tournament

    def open(self, tournament: Tournament | None) -> None:
        self.tournament = tournament
        with suppress(Refused):
            if tournament:
                self.club.set_pref(LAST_OPEN, [tournament.id, self.club.tournaments(most=1)[0].id])
            else:
                self.club.set_pref(LAST_OPEN, [])
        self.changed()

    def open_at_desk(self, tournament: Tournament) -> None:
        # Set first, so that the screen being left is not drawn again for this tournament.
        self.current = "desk"
        self.open(tournament)
        self.show("desk")

    def do(self, line: str) -> str:
        """Runs one of the director's commands, says what it did, and shows the result."""
        tournament = self.require_tournament()
        return self.change(lambda: tournament.do(line, self.override), partial(self.if_allowed, line))

    def act(
        self,
        action: Callable[Concatenate[State, Context, P], list[Event]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> str:
        """The same for an action of `floor`."""

        def step(state: State, ctx: Context) -> list[Event]:
            return action(state, ctx, *args, **kwargs)

        tournament = self.require_tournament()
        return self.change(lambda: tournament.perform(step, self.override), partial(self.if_allowed, step))

    def if_allowed(self, what: str | Step) -> str:
        """What a command or a step would do with the house rules set aside."""
        from tourney.club.actions.commands import parse

        tournament = self.require_tournament()
        if isinstance(what, str):
            _verb, step = parse(tournament, what)
        else:
            step = what
        preview = tournament.try_out(lambda state, ctx: step(state, _overriding(ctx)))
        if preview.refusal:
            return ""
        return preview.text

    def why_not(
        self,
        action: Callable[Concatenate[State, Context, P], list[Event]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> WhyNot:
        if self.tournament is None:
            return str(NO_TOURNAMENT)
        return self.tournament.why_not(action, *args, **kwargs)

    def change(self, work: Callable[[], str], outcome: Callable[[], str] = str) -> str:
        """Runs work that changes something and returns what to say. Give it `app.override`."""
        from tourney.club.miscounts import just_miscounted

        # Should the time have been set since the last tick, the action must see the clock put right.
        self.sleep_detector.beat()
        version = self.club.version
        try:
            said = work()
        except NeedsOverride as rule:
            raise Overridable(rule, partial(self.change, work), outcome()) from None
        self.changed()
        altered = self.club.version != version
        if self.tournament and altered and not self.tournament.redoable():
            self._undo_guard.note(self._hiding_tonight(), self.tournament.undoable())
        if self.tournament and altered and just_miscounted(self.tournament):
            self.toast(said, "attention")
        else:
            self.toast(said)
        return said

    def changed(self) -> None:
        """Brings everything in view up to date. A fault in one part does not stop the others."""
        if self.tournament and self.tournament not in self.club.open_tournaments:
            self.close_panels()
            self.tournament = None
        self._seen = what_is_shown(self.club, self.tournament, self.sleep_detector)
        parts = [self._refresh_header, self._refresh_screen, *(service.refresh for service in self.services)]
        for refresh in [*parts, *(panel.on_refresh for panel in self.panels if panel.on_refresh)]:
            self.attempt(refresh)
        self._wind_up()

    def show(self, key: ScreenKey, tab: str = "") -> Screen | None:
        self.close_panels()
        self.current = key
        if self._command_bar:
            self._command_bar.place_forget()
        self.sidebar.mark(key)
        if self._seen is None:
            self._seen = what_is_shown(self.club, self.tournament, self.sleep_detector)
            self._refresh_header()
        self._refresh_screen(tab)
        self.message.stand(self.free_spot())
        self.update_idletasks()
        self.stage.focus_set()
        if self.screen:
            self.screen.enter()
        return self.screen

    def free_spot(self) -> Where:
        if self.panels:
            return super().free_spot()
        if self.screen:
            return self.screen.toast_spot()
        return "foot"

    def screen_actions(self) -> list[WindowAction]:
        if self.screen:
            return self.screen.actions()
        return []

    def print_sheet(self, name: str, choice: str = "") -> None:
        self.printer.print(name, choice)

    def set_up(self, *, same_people: bool = False) -> None:
        from tourney.gui.screens.setup.new import NewTournament

        self.close_panels()
        if same_people:
            NewTournament(self, self.require_tournament())
        else:
            NewTournament(self)

    def edit_rules(self) -> None:
        from tourney.gui.screens.setup.rules import edit_rules

        self.close_panels()
        edit_rules(self)

    def restart(self, club: Path | None = None) -> None:
        """Builds the window afresh, on this club or another."""
        self.reopen = club or self.club.path
        self.quit()

    def change_language(self, code: str) -> None:
        """Draws the window afresh. The clock, the TV and the phones go on as they are."""
        window_language.remember(code)
        window_language.use(code)
        self.close_panels()
        self.screen = None
        self._screens.clear()
        for part in (self._header, self._command_bar):
            if part:
                part.destroy()
        self._header = self._command_bar = None
        self.to_do.line.destroy()
        self.to_do = ToDoPlace(self.stage, self.banners)
        self.sidebar.destroy()
        self._put_sidebar(Sidebar(self, SECTIONS))
        self._actions.clear()
        self._register_actions()
        self.player_screens.controls.register_actions()
        self.word_the_systems_parts()
        self.changed()
        self.show(self.current)

    @property
    def header(self) -> Header:
        if self._header is None:
            self._header = Header(self.top, self, self.clock_controls, self._show_on_tv, self._is_on_tv)
        return self._header

    @property
    def command_bar(self) -> CommandBar:
        """The screen's own, or else one that covers the line of things to do while it is used."""
        if self.screen and self.screen.command_bar:
            return self.screen.command_bar
        if self._command_bar is None:
            self._command_bar = CommandBar(self.stage, self, self.start_or_stop)
        return self._command_bar

    def type_a_command(self) -> None:
        if self.panels:
            raise Refused(_("Finish this first, or close it with {key}.", key="Esc"))
        if not self._shows_tonight():
            self.show("desk")
        if self.command_bar is self._command_bar:
            self.command_bar.cover(self.to_do.line)
        self.command_bar.ask_for_command()

    def tick(self) -> None:
        self._wind_up()
        self.attempt(self._take_in_changes)
        if self.tournament:
            self.attempt(self.header.tick)
        for service in self.services:
            self.attempt(service.tick)
        if self.screen:
            for screen in list(self.screen.in_view()):
                self.attempt(screen.tick)
        for failure in self.jobs.pump():
            self.banners.post("job", banners.ToDoItem(failure, mood="danger"))

    def destroy(self) -> None:
        for close in [
            *(service.close for service in self.services),
            self.sleep_detector.close,
            self.jobs.close,
        ]:
            self.attempt(close)
        self.after_cancel(self._timer)
        super().destroy()

    def _register_actions(self) -> None:
        def lacking() -> WhyNot:
            if self.tournament:
                return None
            return str(NO_TOURNAMENT)

        self.action(_("New tournament…"), self.set_up, key="Ctrl+N")
        self.action(_("Second game, same people…"), partial(self.set_up, same_people=True), why_not=lacking)
        self.action(_("Rules and prices…"), self.edit_rules, key="Ctrl+E", why_not=lacking)
        self.undo = self.action(_("Undo"), partial(self.do, "undo"), key="Ctrl+Z", why_not=self._why_not_undo)
        self.redo = self.action(_("Redo"), partial(self.do, "redo"), key="Ctrl+Y", why_not=self._why_not_redo)
        self.action(_("Redo"), self.redo.invoke, key="Ctrl+Shift+Z", menu=None)
        self.action(_("Type a command"), self.type_a_command, key="/", why_not=lacking)
        self.action(_("Type a command"), self.type_a_command, key="Ctrl+K", why_not=lacking, menu=None)
        self.action(_("Do the first thing to do"), self.banners.accept_first, key=banners.KEY)
        self.action(_("Print"), partial(self.show, "print"), key="Ctrl+P", menu=None)
        self.action(_("Quit"), self.quit, key="Ctrl+Q")
        self.clock_controls = ClockControls(self)
        self.start_or_stop = self.clock_controls.start_or_stop
        self._show_on_tv = self.action(
            _("Show on TV"),
            lambda: self.player_screens.toggle_screen(),
            key="F9",
            why_not=lacking,
            menu="player_screen",
        )
        for link in SCREENS.values():
            self.action(str(link.title), partial(self.show, link.key), key=link.shortcut, menu="go_to")
        self.action(_("Menu"), self.open_menu, key="F10", menu=None)

    def _is_on_tv(self) -> bool:
        return self.player_screens.screen is not None

    def _shows_tonight(self) -> bool:
        return self.screen is not None and self.screen.needs_tournament

    def _hiding_tonight(self) -> object:
        """The panel or screen that stands in the place of the night, if any."""
        covering = [panel for panel in self.panels if not panel.is_small]
        if covering:
            return covering[-1]
        if self._shows_tonight():
            return None
        return self.screen

    def check_key(self, key: str) -> None:
        page = self._hiding_tonight()
        if self.tournament and page is not None:
            self._undo_guard.check(key, page, self.tournament)

    def _show_phone_address(self, address: str | None) -> None:
        self.player_screens.phone_address = address

    def _why_not_undo(self) -> WhyNot:
        if self.tournament and self.tournament.undoable():
            return None
        return _("There is nothing to undo.")

    def _why_not_redo(self) -> WhyNot:
        if self.tournament and self.tournament.redoable():
            return None
        return _("There is nothing to redo.")

    def _take_in_changes(self) -> None:
        self.club.refresh()
        self.sleep_detector.beat()
        if what_is_shown(self.club, self.tournament, self.sleep_detector) != self._seen:
            self.changed()

    def _wind_up(self) -> None:
        self.after_cancel(self._timer)
        self._timer = self.after(until_next_second(self.tournament), self.tick)

    def _refresh_header(self) -> None:
        if self.tournament:
            self.root.title(_("{name} – tourney", name=self.tournament.name))
            self.sidebar.name_tournament(self.tournament.name)
            self.header.pack(fill="x", pady=(0, px(12)))
            self.header.refresh()
            return
        self.root.title("tourney")
        self.sidebar.name_tournament("")
        if self._header:
            self._header.pack_forget()
            self.top.configure(height=1)  # an emptied frame keeps its last height

    def _refresh_screen(self, tab: str = "") -> None:
        self.screen = None  # in case building the next one fails
        self.screen = self._screens.show(self.current)
        if tab and isinstance(self.screen, TabbedScreen):
            self.screen.choose_tab(tab)
        self.attempt(self.banners.refresh)
        if self.screen:
            self.screen.repaint()
        if self._shows_tonight() and self.command_bar.winfo_manager():
            self.command_bar.refresh()


def _overriding(ctx: Context) -> Context:
    ctx.override = "a dry run"
    return ctx
