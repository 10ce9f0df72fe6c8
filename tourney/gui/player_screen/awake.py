"""Keeps the computer and its screens from sleeping while a clock runs."""

import threading

_HEAD_START_S = 1
"""For the window, which would be drawn more slowly while wakepy loads beside it."""


class KeepAwake:
    """Asking the system can take seconds, so a thread does it, and holds on until it is let go."""

    def __init__(self) -> None:
        self.refused = False
        self._release: threading.Event | None = None
        self._holder: threading.Thread | None = None

    @property
    def wanted(self) -> bool:
        return self._release is not None

    def want(self, wanted: bool) -> None:
        if wanted and self._release is None:
            self._release = threading.Event()
            self._holder = threading.Thread(
                target=self._hold, args=(self._release,), name="awake", daemon=True
            )
            self._holder.start()
        elif not wanted and self._release is not None:
            self._release.set()
            self._release = None

    def close(self) -> None:
        self.want(False)
        if self._holder:
            self._holder.join(1)

    def _hold(self, release: threading.Event) -> None:
        if release.wait(_HEAD_START_S):
            return
        from wakepy import keep

        with keep.presenting(on_fail="pass") as mode:
            self.refused = not mode.active
            release.wait()
