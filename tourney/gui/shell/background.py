"""Long work, on a thread that never touches Tk, with its progress in sight."""

import threading
import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeVar

from tourney.gui.widgets import Card, Label, ProgressBar, px, theme

T = TypeVar("T")
Progress = Callable[[int, int], None]
_POLL_MS = 40


@dataclass
class _Job:
    text: str
    done: Callable[[Any], object]
    outcome: Future[Any] = field(default_factory=Future)
    share: float = 0

    def report(self, done: int, total: int) -> None:
        self.share = done / max(total, 1)

    def run(self, work: Callable[[Progress], object]) -> None:
        try:
            self.outcome.set_result(work(self.report))
        except Exception as error:
            self.outcome.set_exception(error)


class Background:
    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._jobs: list[_Job] = []
        self._timer = ""
        self._strip: _Strip | None = None

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def run(self, work: Callable[[Progress], T], done: Callable[[T], object], text: str = "") -> None:
        """`work(progress)` runs on a thread, and then `done(result)` on the window's. What `work` raises is
        shown like any other error. Without `text` nothing is shown meanwhile."""
        job = _Job(text, done)
        self._jobs.append(job)
        threading.Thread(target=job.run, args=(work,), daemon=True).start()
        self._timer = self._timer or self._window.after(_POLL_MS // 4, self._poll)

    def close(self) -> None:
        if self._timer:
            self._window.after_cancel(self._timer)

    def _poll(self) -> None:
        finished = next((job for job in self._jobs if job.outcome.done()), None)
        self._jobs = [job for job in self._jobs if job is not finished]
        self._timer = ""
        if self._jobs:
            self._timer = self._window.after(_POLL_MS, self._poll)
        self._show(next((job for job in self._jobs if job.text), None))
        if finished:
            finished.done(finished.outcome.result())

    def _show(self, job: _Job | None) -> None:
        if job:
            self._strip = self._strip or _Strip(self._window)
            self._strip.show(job)
        elif self._strip:
            self._strip.place_forget()


class _Strip(Card):
    def __init__(self, window: tk.Misc) -> None:
        super().__init__(window, (16, 12), theme.CONTROL)
        self._text = Label(self)
        self._text.pack(anchor="w", pady=(0, px(8)))
        self._bar = ProgressBar(self, 240)
        self._bar.pack(fill="x")

    def show(self, job: _Job) -> None:
        self._text.set(job.text)
        self._bar.set(job.share)
        self.place(relx=1, rely=1, x=-px(32), y=-px(24), anchor="se")
        self.lift()
