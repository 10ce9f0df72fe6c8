"""The line where the director's commands are typed. It completes names and says what Enter would do."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Protocol

from tourney.club.actions.commands import COMMANDS, completions
from tourney.errors import NeedsOverride
from tourney.gui.shell.actions import Action
from tourney.gui.shell.hosts import Navigator
from tourney.gui.shell.questions import ask_first
from tourney.gui.shell.sidebar import ScreenKey
from tourney.gui.widgets import Card, Label, MenuButton, MenuItem, on_key, on_return, px, theme
from tourney.gui.widgets.entry import Line
from tourney.gui.widgets.notes import Toast
from tourney.gui.widgets.shapes import icon, text_width
from tourney.gui.widgets.theme import Tone, font
from tourney.text import _

_REMEMBERED = 100


class CommandHost(Navigator, Protocol):
    current: ScreenKey
    message: Toast

    def attempt(self, work: Callable[[], object]) -> None: ...


class CommandBar(Card):
    def __init__(self, parent: tk.Misc, app: CommandHost, start_or_stop: Action) -> None:
        super().__init__(parent, (10, 4), outline=theme.LINE)
        self._app = app
        self._start_or_stop = start_or_stop
        self._past: list[str] = []
        self._recalled = 0
        self._completions: list[str] = []
        prompt = Label(self)
        prompt.configure(image=icon(self, "right", theme.GO))
        self.line = Line(self, self._typed)
        self.ghost = Label(self.line, self._hint(), tone="faint")
        self.ghost.bind("<Button-1>", lambda _event: self._ghost_clicked())
        self.preview = Label(self, "", tone="quiet", fit=True, align="right")
        commands = MenuButton(self, "", self._commands, kind="quiet")
        commands.configure(height=px(32), takefocus=False)
        commands.tip = _("All commands")
        for column, widget in enumerate((prompt, self.line, self.preview, commands)):
            widget.grid(row=0, column=column, sticky="nsew", padx=px(2))
        self._share_width(4, 5)
        self._listen()

    def focus_set(self) -> None:
        self.line.focus_set()

    def refresh(self) -> None:
        typed = self.line.get()
        if typed.strip().lower() in COMMANDS or any(verb.startswith(typed) for verb in COMMANDS if typed):
            self._share_width(1, 5)  # a verb is short, and its explanation long
        else:
            self._share_width(4, 5)
        if typed.strip() and self._app.tournament:
            self._completions = [each for each in completions(self._app.tournament, typed) if each != typed]
            self.preview.set(*self._outcome(typed))
        else:
            self._completions = []
            self.preview.set("")
        self._show_ghost(typed)

    def _share_width(self, line: int, preview: int) -> None:
        # Without `uniform`, Tk shares out only what is left over after each label's text.
        self.columnconfigure(1, weight=line, uniform="text")
        self.columnconfigure(2, weight=preview, uniform="text")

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
        self.line.bind("<FocusOut>", lambda _event: self.set_outline(theme.LINE))

    def _outcome(self, typed: str) -> tuple[str, Tone]:
        preview = self._app.require_tournament().preview(typed)
        if preview.refusal is None:
            return f"{preview.text}  ·  Enter", "text"
        if isinstance(preview.refusal, NeedsOverride):
            return "  ·  ".join([preview.text, _("{key} to override", key="Enter")]), "attention"
        verb, _space, rest = (self._completion or typed).strip().partition(" ")
        command = COMMANDS.get(verb.lower())
        if command and not rest and (command.usage or self._completions):
            return f"{command.verb} {command.usage}  ·  {command.about}", "quiet"
        return preview.text, "quiet"

    @property
    def _completion(self) -> str:
        """What Tab would write."""
        if self._completions:
            return self._completions[0]
        return ""

    def _hint(self) -> str:
        examples = "out ana by bo,  rebuy chen"
        if self._app.tournament and self._app.tournament.state.settings.counts_only:
            examples = "register 8,  out,  addon 3"
        return _("Press {key} and type:  {commands}", key="/", commands=examples)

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
        tournament = self._app.require_tournament()
        if " " not in typed and self._completions and tournament.preview(typed).refusal:
            self._complete()
            return

        def done() -> None:
            self._past = [*(line for line in self._past if line != typed), typed][-_REMEMBERED:]
            self._write("")

        ask_first.do(self._app, typed, done)

    def _space(self, _event: object) -> str | None:
        """No command begins with a space, so on an empty line it is still the clock's key."""
        if self.line.get():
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
            self._write(f"{verb} ")
            self.focus_set()

        return [MenuItem(f"{verb} {each.usage}", partial(begin, verb)) for verb, each in COMMANDS.items()]
