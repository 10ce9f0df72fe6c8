"""The line where the director's commands are typed. It completes names and says what Enter would do."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Protocol

from tourney.club.actions.command_words import readers_words
from tourney.club.actions.commands import COMMANDS, completions, in_english, named_in
from tourney.club.questions.typed_payment import way_for
from tourney.errors import NeedsOverride
from tourney.gui.shell import typed_command
from tourney.gui.shell.actions import WindowAction
from tourney.gui.shell.hosts import Navigator
from tourney.gui.shell.sidebar import ScreenKey
from tourney.gui.widgets import Card, Label, MenuButton, MenuItem, on_key, on_return, px, system, theme
from tourney.gui.widgets.entry import Line
from tourney.gui.widgets.notes import Toast
from tourney.gui.widgets.shapes import text_width
from tourney.gui.widgets.theme import Tone, font
from tourney.text import _

_REMEMBERED = 100


class CommandHost(Navigator, Protocol):
    current: ScreenKey
    message: Toast

    def attempt(self, work: Callable[[], object]) -> None: ...


class CommandBar(Card):
    """It says what Enter would do in `preview` or, without one, at its own right end."""

    def __init__(
        self, parent: tk.Misc, app: CommandHost, start_or_stop: WindowAction, preview: Label | None = None
    ) -> None:
        super().__init__(parent, (10, 2), theme.CONTROL, theme.CONTROL, radius=7)
        self._app = app
        self._start_or_stop = start_or_stop
        self._past: list[str] = []
        self._recalled = 0
        self._completions: list[str] = []
        self.line = Line(self, self._typed)
        self.ghost = Label(self.line, self._hint(), tone="quiet")
        self.ghost.bind("<Button-1>", lambda _event: self._ghost_clicked())
        self.preview = preview or Label(self, "", tone="quiet", fit=True, align="right")
        commands = MenuButton(self, "", self._commands, kind="quiet")
        commands.configure(height=px(32), takefocus=False)
        commands.tip = _("All commands")
        self.line.grid(row=0, column=0, sticky="nsew", padx=px(2))
        commands.grid(row=0, column=2)
        self.rowconfigure(0, weight=1)
        # Without `uniform`, Tk shares out only what is left over after each label's text.
        self.columnconfigure(0, weight=2, uniform="text")
        if preview is None:
            self.preview.grid(row=0, column=1, sticky="nsew", padx=px(2))
            self.columnconfigure(1, weight=3, uniform="text")
        self._listen()

    def focus_set(self) -> None:
        self.line.focus_set()

    def ask_for_command(self) -> None:
        self.refresh()
        self.focus_set()

    def cover(self, widget: tk.Misc) -> None:
        """Lies over `widget` until Esc is pressed or another screen is shown."""
        self.place(in_=widget, relwidth=1, relheight=1, bordermode="outside")
        self.lift()
        # Tk puts off giving the keyboard to what is not on screen yet.
        self.update_idletasks()

    def refresh(self) -> None:
        typed = self.line.get()
        self._completions = []
        if typed.strip() and self._app.tournament:
            command = self._command(typed)
            if command == typed:
                self._completions = [
                    each for each in completions(self._app.tournament, typed) if each != typed
                ]
            self.preview.set(*self._outcome(command))
        else:
            self.preview.set("")
        self._show_ghost(typed)

    def _command(self, typed: str) -> str:
        """What Enter would run."""
        return typed

    def _typed(self) -> None:
        if self.line.get():
            self._app.message.hide()
        self.refresh()

    def _listen(self) -> None:
        on_return(self.line, self._run)
        on_key(self.line, self._leave, "<Escape>")
        on_key(self.line, partial(self._turn, -1), "<Up>")
        on_key(self.line, partial(self._turn, 1), "<Down>")
        self.line.bind("<Tab>", self._tab)
        self.line.bind("<space>", self._space)
        self.line.bind("<FocusIn>", lambda _event: self.set_outline(theme.GO))
        self.line.bind("<FocusOut>", lambda _event: self.set_outline(theme.CONTROL))

    def _outcome(self, typed: str) -> tuple[str, Tone]:
        tournament = self._app.require_tournament()
        preview = tournament.preview(typed, way_for(tournament, typed))
        if preview.refusal is None:
            return f"{preview.text}  ·  Enter", "text"
        if isinstance(preview.refusal, NeedsOverride):
            return "  ·  ".join([preview.text, _("{key} to override", key="Enter")]), "attention"
        line = (self._completion or typed).strip()
        command = named_in(line)
        if command and (command.usage or self._completions):
            english = in_english(tournament, line)
            if " " not in english or line in command.readers_verbs:
                return f"{command.written}  ·  {command.about}", "quiet"
        return preview.text, "quiet"

    @property
    def _completion(self) -> str:
        """What Tab would write."""
        if self._completions:
            return self._completions[0]
        return ""

    def _hint(self) -> str:
        examples = ["out ana by bo", "rebuy chen"]
        if self._app.tournament and self._app.tournament.state.settings.counts_only:
            examples = ["register 8", "out", "addon 3"]
        return _("Type a command:  {commands}", commands=",  ".join(map(readers_words().written, examples)))

    def _show_ghost(self, typed: str) -> None:
        completed = self._completion
        if not typed:
            self.ghost.set(self._hint())
        elif completed.casefold().startswith(typed.casefold()):
            self.ghost.set(f"{completed[len(typed) :].rstrip()}   Tab")
        else:
            self.ghost.set(completed and f"   Tab: {completed}")
        if self.ghost.text:
            self.ghost.place(x=text_width(self, typed, font()) + px(2), rely=0.5, anchor="w")
        else:
            self.ghost.place_forget()

    def _ghost_clicked(self) -> None:
        self._complete()
        self.focus_set()

    def _tab(self, _event: object) -> str | None:
        """With nothing to complete, Tk moves the keyboard on as usual."""
        if self._complete():
            return "break"
        return None

    def _complete(self) -> bool:
        if not self._completions:
            return False
        self._write(self._completions[0])
        return True

    def _turn(self, step: int) -> None:
        """Through the completions while there are several, and otherwise through earlier lines."""
        if len(self._completions) > 1 and not self._recalled:
            self._completions = [*self._completions[step:], *self._completions[:step]]
            self._show_ghost(self.line.get())
        else:
            self._recalled = max(-len(self._past), min(0, self._recalled + step))
            # It counts back from the latest line, and 0 is the empty one.
            self.line.set(["", *self._past][self._recalled])

    def _run(self) -> None:
        typed = self.line.get().strip()
        if not typed:
            return
        tournament, command = self._app.require_tournament(), self._command(typed)
        only_a_verb = " " not in typed or not named_in(typed)
        if only_a_verb and self._completions and tournament.preview(typed).refusal:
            self._complete()
            return

        def done() -> None:
            self._past = [*(line for line in self._past if line != typed), typed][-_REMEMBERED:]
            self._write("")

        typed_command.do(self._app, command, done)

    def _space(self, event: tk.Event[tk.Entry]) -> str | None:
        """No command begins with a space, so on an empty line it is still the clock's key."""
        # After a dead key, Space types the accent or the quote. Alt+Space is the system's.
        if self.line.get() or event.char.strip() or "Alt" in system.modifiers(event):
            return None
        self._app.attempt(self._start_or_stop.invoke)
        return "break"

    def _leave(self) -> None:
        self._write("")
        self._app.show(self._app.current)

    def _write(self, text: str) -> None:
        self._recalled = 0
        self.line.set(text)

    def _commands(self) -> list[MenuItem]:
        def begin(verb: str) -> None:
            self.ask_for_command()
            self._write(f"{verb} ")

        return [MenuItem(each.written, partial(begin, each.readers_verbs[0])) for each in COMMANDS.values()]
