"""What became of each file in an import."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tourney.errors import Refused
from tourney.text import Message, _, listed, ngettext
from tourney.text.labels import Labels

Verdict = Literal["imported", "updated", "already here", "skipped"]
Progress = Callable[[int, int], None]

VERDICT_NAMES = Labels[Verdict](
    {
        "imported": Message("Imported"),
        "updated": Message("Updated"),
        "already here": Message("Already here"),
        "skipped": Message("Skipped"),
    }
)
_HEADLINES: dict[Verdict, Message] = {
    "imported": Message("{file}: imported."),
    "updated": Message("{file}: updated."),
    "already here": Message("{file}: already here."),
    "skipped": Message("{file}: skipped."),
}


@dataclass(frozen=True)
class Arrival:
    path: Path
    verdict: Verdict
    text: str
    notes: tuple[str, ...] = ()
    """What was not carried over as it stood."""
    tournament: int | None = None


def one_by_one(paths: Iterable[Path], bring_in: Callable[[Path], Arrival]) -> list[Arrival]:
    """One bad file does not stop the rest."""
    arrivals = []
    for path in paths:
        try:
            arrivals.append(bring_in(path))
        except Refused as refusal:
            arrivals.append(Arrival(path, "skipped", str(refusal)))
    return arrivals


def tally(arrivals: Sequence[Arrival]) -> str:
    """`3 imported and 1 skipped.`"""
    counts = Counter(arrival.verdict for arrival in arrivals)
    parts = [_count_text(verdict, counts[verdict]) for verdict in VERDICT_NAMES if counts[verdict]]
    # Translators: a list such as "3 imported and 1 skipped", made a sentence.
    return _("{counts}.", counts=listed(parts))


def _count_text(verdict: Verdict, files: int) -> str:
    match verdict:
        case "imported":
            return ngettext("{count} imported", "{count} imported", files)
        case "updated":
            return ngettext("{count} updated", "{count} updated", files)
        case "already here":
            return ngettext("{count} already here", "{count} already here", files)
        case "skipped":
            return ngettext("{count} skipped", "{count} skipped", files)


def report_lines(arrival: Arrival) -> list[str]:
    headline = _HEADLINES[arrival.verdict].format(file=arrival.path.name)
    return [f"{headline} {arrival.text}", *(f"  {note}" for note in arrival.notes)]
