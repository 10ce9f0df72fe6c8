"""The panel that stands in for dialogs: the clock stays in sight, and behind a small one the page too."""

import tkinter as tk
from collections.abc import Callable, Iterator

from tourney.errors import NO_REASON, NeedsOverride, Refused
from tourney.gui.widgets import theme
from tourney.gui.widgets.button import Button, Kind
from tourney.gui.widgets.click_guard import ClickGuard
from tourney.gui.widgets.entry import Entry, Invalid
from tourney.gui.widgets.layout import Box, Card, Label
from tourney.gui.widgets.root import focused
from tourney.gui.widgets.scrolling import Scrolled, reveal
from tourney.gui.widgets.theme import px
from tourney.text import _

_WIDEST_SMALL = 760
_RIM = 8


class Panel(Box):
    """Fill `body`, then `confirm_with`. Enter confirms and Esc closes.

    A refusal is shown in the panel, which stays open. A house rule also asks for a reason, and
    confirming again runs the same command with that reason as the override.
    """

    def __init__(
        self,
        parent: tk.Misc,
        title: str,
        text: str,
        *,
        width: int,
        tall: bool,
        run: Callable[[Callable[[], object], str | None], object],
        closed: Callable[["Panel"], object],
    ) -> None:
        super().__init__(parent)
        self.on_close: Callable[[], object] | None = None
        self.on_refresh: Callable[[], object] | None = None
        self.first_field: tk.Misc | None = None
        """What gets the keyboard when the panel opens, if not its first field."""
        self.own_keys: dict[str, Callable[[], object]] = {}
        """While the panel is on top, these outrank the window's."""
        self.came_from = focused(parent)
        self.confirm_button: Button | None = None
        self.reason: Entry | None = None
        self._to_allow: tuple[Callable[[], object], bool] | None = None
        self._run, self._closed = run, closed
        self.is_small = not tall and width <= _WIDEST_SMALL
        outline = theme.LINE
        if self.is_small:
            # Tk cannot dim the page, so a dark rim and a bright edge set the panel off from it.
            self.configure(padx=px(_RIM), pady=px(_RIM))
            outline = theme.QUIET
        self._card = card = Card(self, (12, 20), outline=outline, radius=12)
        card.pack(fill="both", expand=tall)
        self._width = px(width)
        self.bind("<Configure>", lambda _event: self._centre())
        self.heading = Label(card, title, "heading", wrap=True)
        self.heading.pack(fill="x", padx=px(12), pady=(0, px(12)))
        self.detail = Label(card, text, tone="quiet", wrap=True)
        if text:
            self.heading.pack_configure(pady=(0, px(4)))
            self.detail.pack(fill="x", padx=px(12), pady=(0, px(12)))
        # The body is made before the foot, for Tab's order, and packed after it, so that it gives way.
        if tall:
            self.body = Box(card)
            self._build_foot()
            self.body.pack(fill="both", expand=True, padx=px(12))
        else:
            area = Scrolled(card, as_tall_as_body=True)
            self.body = area.body
            self._build_foot()
            area.pack(fill="both", expand=True, padx=(px(12), 0))

    def confirm_with(
        self,
        text: str,
        command: Callable[[], object],
        kind: Kind = "go",
        key: str = "Enter",
        *,
        stays_open: bool = False,
        closes_itself: bool = False,
    ) -> Button:
        """The main button. The panel closes once `command` has run without a refusal.

        A command that may ask a further question `closes_itself`, so that Cancel there loses nothing here.
        """
        closes = not (stays_open or closes_itself)

        def confirmed() -> None:
            # As "Allow it", the button stands for whichever was refused, which may have been another.
            self._attempt(*(self._to_allow or (command, closes)))

        self.confirm_button = Button(self._buttons, text, confirmed, kind=kind, key=key)
        self.confirm_button.pack(side="right", before=self._cancel, padx=(px(8), 0))
        if stays_open:
            self._cancel.set(_("Done"))
        else:
            self._cancel.set(_("Cancel"))
        self._confirm_as = text, kind
        return self.confirm_button

    def warn_of_unsaved(self, unsaved: bool) -> None:
        """In a panel that stays open, "Done" would promise that what is typed has been taken."""
        if unsaved:
            self._cancel.set(_("Cancel"))
        else:
            self._cancel.set(_("Done"))

    def add_button(
        self, text: str, command: Callable[[], object], kind: Kind = "plain", closes: bool = True
    ) -> Button:
        button = Button(self._buttons, text, lambda: self._attempt(command, closes), kind=kind)
        button.pack(side="left", padx=(0, px(8)))
        return button

    def guard_buttons(self, guard: ClickGuard) -> None:
        for button in _buttons_in(self):
            button.guard = guard

    def as_page(self) -> Box:
        """Gives a tall panel's whole space to its body, on the window's colour, for cards of its own."""
        self._card.configure(padx=0, pady=0)
        # The heading stays under the body, where a toast can stand beside it.
        self.heading.pack_forget()
        self.heading.place(x=0, y=px(8), relwidth=1)
        self.body.configure(background=theme.WINDOW)
        self.body.pack_configure(padx=0)
        return self.body

    def put_foot_in(self, box: Box) -> None:
        """Moves the buttons and the refusal to a box within the body."""
        self._foot.pack(in_=box, fill="x", padx=0)

    def confirm(self) -> None:
        if self.confirm_button:
            self.confirm_button.invoke()
        else:
            self.close()

    def press(self, key: str) -> None:
        self._attempt(self.own_keys[key], closes=False)

    def close(self) -> None:
        if self.winfo_exists():
            self._closed(self)
            self.destroy()
            if self.on_close:
                self.on_close()

    def complain(self, refusal: Refused) -> None:
        if isinstance(refusal, Invalid):
            self.error.set("", "danger")
        else:
            self.error.set(str(refusal), "danger")
        if self.error.text:
            self.error.pack(fill="x", pady=(0, px(12)), before=self._buttons)
        else:
            self.error.pack_forget()
            self.update_idletasks()
            reveal(focused(self) or self)

    def ask_reason(self, rule: NeedsOverride) -> None:
        self.complain(rule)
        self.error.set(str(rule), "attention")
        if self.reason is None:
            self.reason = Entry(self._foot, hint=_("To allow it anyway, give a reason for the log"))
        self.reason.pack(fill="x", pady=(0, px(12)), before=self._buttons)
        self.update_idletasks()
        self.reason.focus_set()
        if self.confirm_button:
            self.confirm_button.set(_("Allow it"), "attention")
            self._centre()

    def take_keyboard(self) -> None:
        first = self.first_field or self.reason or next(_fields(self.body), self)
        first.focus_set()
        if isinstance(first, tk.Entry):
            first.selection_range(0, "end")

    def _centre(self) -> None:
        """The card is as wide as was asked, or wider if its buttons need that."""
        buttons = sum(button.winfo_reqwidth() + px(8) for button in self._buttons.pack_slaves())
        width = max(self._width, buttons + px(40))
        if self.is_small and self.winfo_manager() == "grid":
            self.grid_configure(padx=max(0, (self.master.winfo_width() - width) // 2 - px(_RIM)))
        else:
            self._card.pack_configure(padx=max(0, (self.winfo_width() - width) // 2))

    def _build_foot(self) -> None:
        self._foot = Box(self._card)
        self._foot.pack(side="bottom", fill="x", padx=px(12), pady=(px(12), 0))
        self.error = Label(self._foot, "", tone="danger", wrap=True)
        self._buttons = Box(self._foot)
        self._buttons.pack(fill="x")
        self._cancel = Button(self._buttons, _("Close"), self.close, key="Esc")
        self._cancel.pack(side="right")

    def _attempt(self, command: Callable[[], object], closes: bool) -> None:
        self.error.set("")
        self.error.pack_forget()
        try:
            self._run(command, self._override())
        except NeedsOverride as rule:
            self._to_allow = command, closes
            self.ask_reason(rule)
        except Refused as refusal:
            self.complain(refusal)
        else:
            if closes:
                self.close()
            elif self.winfo_exists():
                self._forget_reason()

    def _override(self) -> str | None:
        if self.reason is None:
            return None
        return self.reason.get() or NO_REASON

    def _forget_reason(self) -> None:
        """An override is for one action."""
        if self.reason:
            self.reason.destroy()
            self.reason = self._to_allow = None
            if self.confirm_button:
                self.confirm_button.set(*self._confirm_as)


def _buttons_in(parent: tk.Misc) -> Iterator[Button]:
    for child in parent.winfo_children():
        if isinstance(child, Button):
            yield child
        yield from _buttons_in(child)


def _fields(parent: tk.Misc) -> Iterator[tk.Misc]:
    """What takes the keyboard, in Tab order. Buttons are passed over, as Enter would press them."""
    for child in parent.winfo_children():
        if isinstance(child, Button) or not child.winfo_manager():
            continue
        if (
            isinstance(child, tk.Entry | tk.Text)
            or str(child.tk.call(str(child), "cget", "-takefocus")) == "1"
        ):
            yield child
        yield from _fields(child)
