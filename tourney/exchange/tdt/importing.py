"""Saves into a club: each night once, from its most complete copy, and each file whole or not at all."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from msgspec import Struct, json
from msgspec.structs import replace

from tourney.club.club import Club
from tourney.club.roster import Person
from tourney.errors import Refused
from tourney.exchange import storing
from tourney.exchange.matching import Visitor, match
from tourney.exchange.report import Arrival, Progress, Verdict
from tourney.exchange.tdt import league
from tourney.exchange.tdt.history import History
from tourney.exchange.tdt.outcome import Outcome, outcome_of
from tourney.exchange.tdt.saves import Player, Save, read_save
from tourney.store import tournaments as stored
from tourney.store.documents import Documents
from tourney.store.tournaments import Summary
from tourney.text import _, current_language, ngettext, reading_in
from tourney.text.language import ENGLISH

MOST_FILES = 10_000
_MOST_MARKS = 20


class Copy(Struct, frozen=True):
    """What is kept of the save that a tournament came from, to know other copies of that night."""

    uuid: str
    started_at: int
    marks: tuple[int, ...]
    """The times of the first entries."""
    progress: tuple[int, ...]
    """The greater, the more complete."""
    digest: str
    rows: int = 0

    def same_evening(self, other: "Copy") -> bool:
        return bool(self.started_at and self.started_at == other.started_at) or bool(
            set(self.marks) & set(other.marks)
        )

    def is_night_of(self, other: "Copy") -> bool:
        """A file that is cleared and used again may keep its id, so the times must agree too."""
        same_id = bool(self.uuid) and self.uuid == other.uuid
        return self.digest == other.digest or (
            same_id and (self.same_evening(other) or not (self.marks and other.marks))
        )


@dataclass(frozen=True)
class _Read:
    path: Path
    save: Save
    outcome: Outcome
    copy: Copy


def saves_in(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the saves in it and in the folders below it."""
    found: list[Path] = []
    for path in paths:
        found += _saves_below(path) or [path]
    if len(found) > MOST_FILES:
        raise Refused(
            ngettext(
                "That is {count} file; import {most} at most at a time.",
                "That is {count} files; import {most} at most at a time.",
                len(found),
                most=MOST_FILES,
            )
        )
    return list(dict.fromkeys(found))


def _saves_below(path: Path) -> list[Path]:
    if not path.is_dir():
        return []
    # A Mac leaves a "._" file beside each one on a memory stick.
    return sorted(
        each for each in path.rglob("*.[tT][dD][tT]") if each.is_file() and not each.name.startswith("._")
    )


def import_saves(club: Club, paths: Iterable[Path], progress: Progress | None = None) -> list[Arrival]:
    """Oldest night first, and of one night the most complete copy first. Unread files come last."""
    files, reads, skipped = saves_in(paths), [], []
    report = progress or (lambda done, total: None)
    for done, path in enumerate(files):
        report(done, 2 * len(files))
        try:
            reads.append(_read(path, club.currency))
        except Refused as refusal:
            skipped.append(Arrival(path, "skipped", str(refusal)))
    arrivals: list[Arrival] = []
    for read in _in_order(reads):
        report(2 * len(files) - len(reads) + len(arrivals), 2 * len(files))
        try:
            with club.together():
                arrival = _take_in(club, read)
        except Refused as refusal:
            arrival = Arrival(read.path, "skipped", str(refusal))
        arrivals.append(arrival)
    return arrivals + skipped


def _read(path: Path, currency: str) -> _Read:
    if path.is_dir():
        raise Refused(_("The folder holds no .tdt files."))
    save = read_save(path, currency)
    outcome = outcome_of(save)
    sales = [sale for player in save.players for sale in player.sales]
    busts = [sale.out.at for sale in sales if sale.out]
    latest = max([save.saved_at, save.started_at, save.ended_at, *busts, *(sale.at for sale in sales)])
    facts = len(sales) + len(busts) + sum(len(award.to) for award in save.awards)
    progress = False, 0, facts, latest, _changed_at(path)
    if outcome.finished:
        # Of two finished copies the later one holds the corrections, even if they took something back.
        progress = True, latest, facts, latest, _changed_at(path)
    marks = sorted({player.buyins[0].at for player in save.players} - {0})[:_MOST_MARKS]
    digest = _digest(save, path, currency)
    copy = Copy(save.uuid, save.started_at, tuple(marks), tuple(map(int, progress)), digest)
    return _Read(path, save, outcome, copy)


def _digest(save: Save, path: Path, currency: str) -> str:
    """Digests are stored, and cover the save's notes too, so those must be in English."""
    if save.notes and current_language() is not ENGLISH:
        with reading_in(ENGLISH):
            save = read_save(path, currency)
    return sha256(json.encode(save)).hexdigest()


def _changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns // 1_000_000
    except OSError:
        return 0


def _in_order(reads: Sequence[_Read]) -> list[_Read]:
    best_first = sorted(reads, key=lambda read: (read.copy.progress, read.copy.digest), reverse=True)
    nights: dict[str, list[_Read]] = {}
    dated = []
    for read in best_first:
        fuller = nights.setdefault(read.copy.uuid or read.copy.digest, [])
        best = next((other for other in fuller if other.copy.is_night_of(read.copy)), read).copy
        fuller.append(read)
        dated.append((best.started_at or min(best.marks, default=0), read))
    return [read for _start, read in sorted(dated, key=lambda each: each[0])]


def _take_in(club: Club, read: _Read) -> Arrival:
    copies, notes = Documents(club.file, "moved_night", Copy), list(read.save.notes)
    known = copies.all()
    here = _night_here(club, read, known, notes)
    verdict: Verdict
    if here:
        staying = _stays(club, read, here, known[here.uid])
        if staying:
            return staying
        storing.discard(club, here.id)
        uid, verdict = here.uid, "updated"
    else:
        uid, verdict = _free_uid(club, read.copy), "imported"
    history = _history(club, read, notes)
    tournament = storing.store_log(club, uid, history.rows, history.state)
    copies.put(uid, replace(read.copy, rows=len(history.rows)))
    told = (*notes, *read.outcome.notes, *history.notes)
    return Arrival(read.path, verdict, storing.described(history.state), told, tournament)


def _night_here(club: Club, read: _Read, known: Mapping[str, Copy], notes: list[str]) -> Summary | None:
    """The club's tournament that came from another copy of this night."""
    here = None
    for uid, copy in known.items():
        same = copy.is_night_of(read.copy)
        if not same and not copy.same_evening(read.copy):
            continue
        for night in club.tournaments(uid=uid):
            if same or night.name == read.save.title:
                here = night
            else:
                notes.append(
                    _(
                        "It began at the same moment as {tournament}; if they are one night, delete one.",
                        tournament=night.name,
                    )
                )
    return here


def _stays(club: Club, read: _Read, night: Summary, copy: Copy) -> Arrival | None:
    """Why the night that the club has is not replaced, if it is not."""
    if copy.digest == read.copy.digest:
        text = _("{tournament} is in the club.", tournament=night.name)
        return Arrival(read.path, "already here", text, (), night.id)
    if (copy.progress, copy.digest) > (read.copy.progress, read.copy.digest):
        text = _("The club has a later copy of {tournament}.", tournament=night.name)
        return Arrival(read.path, "already here", text, (), night.id)
    if len(stored.read_log(club.file, night.id)) > copy.rows:
        text = _(
            "{tournament} has been changed here since it was imported; delete it to take this copy.",
            tournament=night.name,
        )
        return Arrival(read.path, "skipped", text, (), night.id)
    return None


def _free_uid(club: Club, copy: Copy) -> str:
    uid = f"tdt-{copy.uuid or copy.digest}"
    if club.tournaments(uid=uid):
        return f"{uid}-{copy.digest[:16]}"
    return uid


def _history(club: Club, read: _Read, notes: list[str]) -> History:
    save, outcome = read.save, read.outcome
    ids = {player.uuid: -number for number, player in enumerate(save.players, 1)}
    ids |= match(club, [_visitor(player) for player in save.players if player.name], notes)
    points = {ids[uuid]: own for uuid, own in outcome.points.items() if ids[uuid] > 0}
    season = league.season_of(club, save, any(points.values()), notes)
    if not season:
        return History(save, outcome, ids, club.roster.names, "", club.now())
    history = History(save, outcome, ids, club.roster.names, season.name, club.now())
    league.give_points(club, season, points, history.state.started_at or 0, notes)
    return history


def _visitor(player: Player) -> Visitor:
    person = Person(0, player.name, player.full_name, player.contact, player.notes)
    return Visitor(player.uuid, person, player.named_at)
