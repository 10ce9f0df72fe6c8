"""Puts a PDF on disk, but not in the place of another kind of file."""

from pathlib import Path

from tourney.errors import Refused
from tourney.safe_write import cannot_write, check_replaceable, write_whole
from tourney.text import _


def save(pdf: bytes, path: Path) -> None:
    try:
        if path.is_file():
            check_replaceable(path)
            _require_pdf(path)
    except OSError as error:
        raise cannot_write(path, error) from error
    write_whole(path, pdf)


def _require_pdf(path: Path) -> None:
    """A slip of the finger after -o must not cost a spreadsheet."""
    with path.open("rb") as file:
        start = file.read(4)
    if start not in (b"", b"%PDF") and path.suffix.lower() != ".pdf":
        raise Refused(_("{file} exists and is not a PDF, so a sheet may not replace it.", file=path))
