"""A picture in the middle of the space it is given, or a note in its place."""

import tkinter as tk
from collections.abc import Callable

from PIL import Image, ImageTk

from tourney.gui.widgets.layout import Box, Label
from tourney.gui.widgets.scrolling import Scrollbar
from tourney.gui.widgets.theme import background, px


class PictureView(Box):
    """A picture that is taller than the view scrolls."""

    def __init__(self, parent: tk.Misc, on_resize: Callable[[], object]) -> None:
        super().__init__(parent)
        self.image: Image.Image | None = None
        self._photo: ImageTk.PhotoImage | None = None
        self.canvas = tk.Canvas(self, bg=background(self), highlightthickness=0, width=1, height=1)
        scrollbar = Scrollbar(self, self.canvas.yview)
        scrollbar.pack(side="right", fill="y")
        self.canvas.configure(yscrollcommand=scrollbar.set, yscrollincrement=px(24))
        self.canvas.pack(fill="both", expand=True)
        self.canvas.bind("<Configure>", lambda _event: on_resize())
        self._note = Label(self, "", tone="quiet", wrap=True, align="center")

    @property
    def space(self) -> tuple[int, int]:
        return max(self.canvas.winfo_width(), px(100)), max(self.canvas.winfo_height(), px(100))

    def show(self, image: Image.Image) -> None:
        width, height = self.space
        self._note.place_forget()
        self.canvas.delete("all")
        # Tk shows an image only for as long as Python holds it.
        self.image, self._photo = image, ImageTk.PhotoImage(image, master=self)
        self.canvas.create_image(width // 2, 0, image=self._photo, anchor="n")
        self.canvas.configure(scrollregion=(0, 0, width, max(height, image.height - 1)))

    def say(self, text: str) -> None:
        self.image = self._photo = None
        self.canvas.delete("all")
        self.canvas.configure(scrollregion=(0, 0, *self.space))
        self._note.set(text)
        self._note.place(relx=0.5, rely=0.42, relwidth=0.7, anchor="center")

    def to_top(self) -> None:
        self.canvas.yview_moveto(0)

    def wheel(self, lines: int) -> bool:
        self.canvas.yview_scroll(lines, "units")
        return True
