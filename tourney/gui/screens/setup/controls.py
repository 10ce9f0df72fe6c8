"""The fields of a set-up, each known by a key, and the lines that hold them."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial

from tourney.errors import Refused
from tourney.gui.screens.setup.own_chips import is_chip_number
from tourney.gui.screens.setup.typed_settings import note_typing
from tourney.gui.widgets import Box, Button, Check, Choice, Entry, Invalid, Label, on_return, px, text_width
from tourney.gui.widgets.root import focused
from tourney.gui.widgets.scrolling import reveal
from tourney.gui.widgets.sentence import Sentence
from tourney.gui.widgets.shapes import fitted
from tourney.gui.widgets.theme import font

Control = Entry | Check | Choice[str]
_PAUSE_MS = 1200


def _waits_for_a_pause(key: str) -> bool:
    """On the way to 100, a chip or a stack of 1 would plan quite another night."""
    return key == "stack" or is_chip_number(key)


class Blank(Entry):
    """An entry in a line. It widens with its text, and its error stands under the whole line."""

    def __init__(self, sentence: Sentence, width: int, hint: str) -> None:
        self._least, self._own_hint = px(width), hint
        super().__init__(sentence, hint=hint, width=width, align="center")
        self.pack_propagate(False)
        self.error.destroy()
        self.error = Label(sentence.master, "", "small", "danger", wrap=True)

    def stand_for(self, text: str) -> None:
        """What counts while it is empty."""
        self._hint.set(self._own_hint or text)
        self._fit()

    def _changed(self) -> None:
        super()._changed()
        self._fit()

    def _fit(self) -> None:
        needed = text_width(self, self.field.get()[:40] or self._hint.text, font()) + px(30)
        self.configure(width=min(max(self._least, needed), px(300)), height=px(36))


class Pick(Choice[str]):
    """A choice in a line, as wide as what is chosen."""

    def _resize(self) -> None:
        text = fitted(self, self.text, font(), px(420))
        self.configure(width=text_width(self, text, font()) + px(42))

    def _fit_options(self) -> None:
        self._resize()


class Controls:
    """Keeps what was typed apart from what only follows, and never writes over the former."""

    def __init__(self, owner: tk.Misc, typed: dict[str, str], changed: Callable[[str], object]) -> None:
        self.typed = typed
        self.enter_moves_on = False
        self.commands: dict[str, Callable[[], object]] = {}
        """By a menu's option that does something in place of answering."""
        self._owner, self._changed = owner, changed
        self._following: Mapping[str, str] = {}
        self._controls: list[tuple[str, Control]] = []
        self._timer = self._typing_timer = self._typing_in = ""
        owner.bind("<Destroy>", lambda _event: self._stop_timer(), add=True)
        owner.bind("<Destroy>", lambda _event: self._stop_typing_timer(), add=True)

    def text(self, key: str) -> str:
        return self.typed.get(key, self._following.get(key, ""))

    def in_view(self, key: str) -> bool:
        return any(each == key and control.winfo_viewable() for each, control in self._controls)

    def add(self, key: str, control: Control) -> None:
        self._controls.append((key, control))
        control.on_change = partial(self._edited, key, control)
        if isinstance(control, Entry) and self.enter_moves_on:
            on_return(control.field, lambda: control.field.event_generate("<<NextWindow>>"))
        if isinstance(control, Entry) and _waits_for_a_pause(key):
            control.field.bind("<FocusOut>", lambda _event: self._finish_typing(key), add=True)
        self._write(key, control)

    def set(self, key: str, text: str) -> None:
        """As if the host had typed it."""
        note_typing(self.typed, key, text)
        self._changed(key)

    def show(self, following: Mapping[str, str]) -> None:
        self._following = following
        for key, control in self._controls:
            self._write(key, control)

    def point_out(self, faults: Mapping[str, str]) -> None:
        """The field that has the keyboard may be half typed, so its fault waits for a pause."""
        self._stop_timer()
        for key, entry in self._entries():
            fault = faults.get(key, "")
            if fault and entry.field is focused(entry) and not entry.error.text:
                self._timer = self._owner.after(_PAUSE_MS, entry.complain, fault)
            elif fault != entry.error.text:
                entry.complain(fault)

    def refuse(self, faults: Mapping[str, str]) -> None:
        """Takes the host to the first fault, if there is one."""
        if not faults:
            return
        self._owner.update_idletasks()
        for key, entry in self._entries():
            if key in faults and entry.winfo_viewable():
                entry.complain(faults[key])
                entry.focus_set()
                reveal(entry)
                raise Invalid(faults[key])
        raise Refused(" ".join(faults.values()))

    def _entries(self) -> list[tuple[str, Entry]]:
        return [(key, control) for key, control in self._controls if isinstance(control, Entry)]

    def _stop_timer(self) -> None:
        if self._timer:
            self._owner.after_cancel(self._timer)
        self._timer = ""

    def _edited(self, key: str, control: Control) -> None:
        if isinstance(control, Check):
            self.set(key, "yes" if control.get() else "no")
        elif isinstance(control, Choice) and control.get() in self.commands:
            command = self.commands[control.get()]
            self._write(key, control)
            command()
        elif _waits_for_a_pause(key):
            note_typing(self.typed, key, control.get())
            self._stop_typing_timer()
            self._typing_in = key
            self._typing_timer = self._owner.after(_PAUSE_MS, self._finish_typing, key)
        else:
            self.set(key, control.get())

    def _finish_typing(self, key: str) -> None:
        if self._typing_timer and key == self._typing_in:
            self._stop_typing_timer()
            self._changed(key)

    def _stop_typing_timer(self) -> None:
        if self._typing_timer:
            self._owner.after_cancel(self._typing_timer)
        self._typing_timer = ""

    def _write(self, key: str, control: Control) -> None:
        text = self.text(key)
        if isinstance(control, Check):
            control.set(text == "yes")
        elif isinstance(control, Choice):
            if text in control.options:
                control.choose(text)
        elif text != control.get():
            control.set(text)
        if isinstance(control, Blank):
            control.stand_for(self._following.get(key, ""))


class Line(Box):
    """One message with fields in it. Each method makes its field once, and returns what goes in the slot."""

    def __init__(self, parent: tk.Misc, controls: Controls) -> None:
        super().__init__(parent)
        self._controls = controls
        self._made: dict[str, tk.Widget] = {}
        self._sentence = Sentence(self)
        self._sentence.pack(fill="x", pady=px(2))
        self.pack(fill="x")

    def say(self, *phrases: str) -> None:
        self._sentence.say(" ".join(phrases))

    def entry(self, key: str, width: int = 56, hint: str = "") -> str:
        if key not in self._made:
            self._add(key, Blank(self._sentence, width, hint))
        return self._sentence.slot(key, self._made[key])

    def tick(self, key: str, text: str) -> str:
        if key not in self._made:
            self._add(key, Check(self._sentence, text))
        return self._sentence.slot(key, self._made[key])

    def choice(self, key: str, options: Mapping[str, str], value: str | None = None) -> str:
        if key not in self._made:
            self._add(key, Pick(self._sentence, options, width=0))
        pick = self._made[key]
        assert isinstance(pick, Pick)
        if value is None:
            value = self._controls.text(key)
        if options != pick.options or value != pick.get():
            pick.offer(options, value)
        return self._sentence.slot(key, pick)

    def button(self, name: str, text: str, command: Callable[[], object]) -> str:
        if name not in self._made:
            self._made[name] = Button(self._sentence, text, command, kind="link")
        button = self._made[name]
        assert isinstance(button, Button)
        button.command = command
        button.set(text)
        return self._sentence.slot(name, button)

    def _add(self, key: str, control: Control) -> None:
        self._made[key] = control
        self._controls.add(key, control)
