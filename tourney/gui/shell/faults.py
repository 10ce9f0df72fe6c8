"""Where a bug is written down."""

import logging
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from platformdirs import user_log_path

_MOST_BYTES = 1_000_000


class LogHandler(logging.Handler):
    """Brings the faults of work that runs by itself, such as backups, to the same file."""

    def emit(self, record: logging.LogRecord) -> None:
        log_bug((record.exc_info and record.exc_info[1]) or RuntimeError(record.getMessage()))


def log_path() -> Path:
    return user_log_path("tourney", appauthor=False) / "tourney.log"


def log_bug(error: BaseException) -> None:
    """A log that cannot be written must not become a second fault."""
    path = log_path()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n")
            log.writelines([*traceback.format_exception(error), "\n"])
