"""Reading and writing tournaments: the append-only log, and the summary that is kept beside it."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Literal

from msgspec import Struct, json
from peewee import SQL, chunked, fn

from tourney.floor.figures.results import Result, result
from tourney.floor.model.events import Event
from tourney.floor.model.state import State, Status
from tourney.floor.phrases.facts import Fact
from tourney.floor.phrases.stored import encode
from tourney.store import links
from tourney.store.club_file import ClubFile
from tourney.store.faults import plainly
from tourney.store.models import TOURNAMENT_DATE, ActionRow, AttendanceRow, TournamentRow


class LogRow(Struct, frozen=True):
    """One action of the director. An undo or a redo holds no events, and names its `target` row.

    So does a "reopen", which takes back the deal or the end of one table's hand, wherever it stands.
    """

    id: int
    at: int
    kind: Literal["do", "undo", "redo", "reopen"]
    target: int
    summary: str
    """The first release's English sentence. Rows with `phrases` have none."""
    override: str
    """The director's reason for setting rules aside. The first release put the rules in front of it."""
    events: tuple[Event, ...]
    phrases: str = ""
    """JSON for `floor.phrases.stored`, left as it is until someone reads the line."""


def action_row(
    at: int, events: Sequence[Event], line: Fact, rules: Sequence[Fact] = (), reason: str = ""
) -> LogRow:
    """A new action, which has no id until it is stored."""
    return LogRow(0, at, "do", 0, "", reason, tuple(events), encode(line, rules))


class Summary(Struct, frozen=True):
    id: int
    uid: str
    """The same on every laptop that holds this tournament."""
    made_at: int
    name: str
    status: Status
    started_at: int | None
    players: int
    dated_at: int | None = None
    """From the setting `date`."""

    @property
    def date(self) -> int:
        return self.dated_at or self.started_at or self.made_at


_SUMMARY = [getattr(TournamentRow, name) for name in Summary.__struct_fields__]
_ROW = [getattr(ActionRow, name) for name in LogRow.__struct_fields__]
# Written out, because every action runs it and peewee takes longer to build it than SQLite to run it.
_APPEND = (
    "INSERT INTO action (tournament, at, kind, target, summary, override, events, phrases) "
    "VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
)


def summaries(file: ClubFile, most: int | None = None, **equal: object) -> list[Summary]:
    """The latest made first; `equal` picks by id, uid, name or status."""
    query = TournamentRow.select(*_SUMMARY).order_by(TournamentRow.id.desc()).limit(most)
    for column, value in equal.items():
        query = query.where(getattr(TournamentRow, column) == value)
    return [Summary(*row) for row in file.rows(query)]


def results(file: ClubFile, player: int | None = None) -> Iterator[tuple[Summary, Result]]:
    """Every finished tournament, or those that one player was in, oldest first."""
    query = TournamentRow.select(*_SUMMARY, TournamentRow.result).where(TournamentRow.result.is_null(False))
    if player is not None:
        file.check("attendance")
        attended = AttendanceRow.select(AttendanceRow.tournament).where(AttendanceRow.player == player)
        query = query.where(TournamentRow.id.in_(attended))
    for *summary, frozen in file.rows(query.order_by(TOURNAMENT_DATE, TournamentRow.id)):
        with plainly(file.path):
            decoded = json.decode(frozen, type=Result)
        yield Summary(*summary), decoded


def results_with_no_shows(file: ClubFile) -> list[Result]:
    """The others are not decoded."""
    query = TournamentRow.select(TournamentRow.result).where(
        fn.instr(TournamentRow.result, b'"no_shows"') > 0
    )
    with plainly(file.path):
        return [json.decode(frozen, type=Result) for (frozen,) in file.rows(query)]


def create(file: ClubFile, uid: str, name: str, at: int, dated_at: int | None = None) -> int:
    return file.run(
        TournamentRow.insert(
            uid=uid, made_at=at, name=name, status="registering", players=0, dated_at=dated_at
        )
    )


def delete(file: ClubFile, tournament: int) -> None:
    file.run(TournamentRow.delete().where(TournamentRow.id == tournament))


def read_log(file: ClubFile, tournament: int, first: int = 0) -> list[LogRow]:
    file.check("action", tournament)
    query = ActionRow.select(*_ROW).where(ActionRow.tournament == tournament, ActionRow.id >= first)
    stored, decode = file.rows(query.order_by(ActionRow.id)), _decoder().decode
    with plainly(file.path):
        return [
            LogRow(n, at, kind, target, text, why, decode(events), phrases)
            for n, at, kind, target, text, why, events, phrases in stored
        ]


def append(file: ClubFile, tournament: int, row: LogRow) -> int:
    events = json.encode(row.events)
    values = tournament, row.at, row.kind, row.target, row.summary, row.override, events, row.phrases
    return file.run(SQL(_APPEND, values))


def rewrite_row(file: ClubFile, row: LogRow) -> None:
    """Only for relabelling the club's currency."""
    file.run(
        ActionRow.update(events=json.encode(row.events), phrases=row.phrases).where(ActionRow.id == row.id)
    )


def summarise(file: ClubFile, tournament: int, before: State, after: State) -> None:
    """Keeps the summary, the frozen result and the attendance in step with the log."""
    if after.finished or _headline(before) != _headline(after):
        frozen = None
        if after.finished and not after.bagged:  # the merged day has the event's one result
            frozen = json.encode(result(after))
        file.run(
            TournamentRow.update(result=frozen, **_headline(after)).where(TournamentRow.id == tournament)
        )
    if before.settings.link != after.settings.link:
        links.note(file, tournament, after.settings.link)
    if before.latest != after.latest:
        _attend(file, tournament, after.latest.keys() - before.latest, before.latest.keys() - after.latest)


def _headline(state: State) -> dict[str, object]:
    return {
        "name": state.name,
        "status": state.status,
        "started_at": state.started_at,
        "dated_at": state.settings.dated_at,
        "players": len(state.latest),
    }


def _attend(file: ClubFile, tournament: int, came: Collection[int], left: Collection[int]) -> None:
    for players in chunked((player for player in came if player > 0), 400):
        file.run(
            AttendanceRow.insert_many([{"tournament": tournament, "player": player} for player in players])
        )
    for players in chunked(left, 400):
        file.run(
            AttendanceRow.delete().where(
                AttendanceRow.tournament == tournament, AttendanceRow.player.in_(players)
            )
        )


@cache
def _decoder() -> json.Decoder[tuple[Event, ...]]:
    return json.Decoder(tuple[Event, ...])
