"""`tourney-app`: the same command for a menu entry or a double click, where no console shows a refusal."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from tourney.errors import Refused
from tourney.text import _


def main() -> None:
    _stand_in_for_console()
    trouble = _run(sys.argv[1:])
    if trouble:
        _show(trouble)
        sys.exit(1)


def _stand_in_for_console() -> None:
    """Windows gives a windowed program no streams at all, and libraries write to them regardless."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8", errors="replace"))  # noqa: SIM115


def _run(arguments: list[str]) -> str:
    """Returns what went wrong, if anything."""
    import click

    from tourney.cli.main import tourney

    try:
        tourney(_with_club_option(arguments), prog_name="tourney-app", standalone_mode=False)
    except click.Abort:
        pass
    except click.ClickException as mistake:
        return mistake.format_message()
    except Refused as refusal:
        return str(refusal)
    except Exception as bug:
        from tourney.gui.shell.faults import log_bug, log_path

        log_bug(bug)
        return _("tourney stopped because of a bug. The details are in {path}.", path=log_path().resolve())
    return ""


def _with_club_option(arguments: list[str]) -> list[str]:
    """A file manager's "Open with" passes the file alone."""
    if len(arguments) == 1 and Path(arguments[0]).suffix.lower() == ".tourney":
        return ["--club", *arguments]
    return arguments


def _show(trouble: str) -> None:
    print(trouble, file=sys.stderr, flush=True)
    if sys.platform == "win32":
        import ctypes

        # The system's own box, as the trouble may be that Python lacks Tk.
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, trouble, "tourney", error_icon)
    else:
        with suppress(ImportError):
            _show_with_tk(trouble)


def _show_with_tk(trouble: str) -> None:
    import tkinter as tk
    from tkinter import messagebox

    with suppress(tk.TclError):
        root = tk.Tk(className="tourney")
        root.withdraw()
        root.option_add("*Dialog.msg.font", "TkDefaultFont")
        root.option_add("*Dialog.msg.wrapLength", "5i")
        messagebox.showerror("tourney", trouble, parent=root)
        root.destroy()


if __name__ == "__main__":
    main()
