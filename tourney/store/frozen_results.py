"""The results of finished tournaments, still encoded, so that a reader decodes only those that changed."""

from msgspec import json

from tourney.floor.figures.results import Result
from tourney.store.club_file import ClubFile
from tourney.store.faults import plainly
from tourney.store.models import TOURNAMENT_DATE, TournamentRow

FrozenResult = tuple[int, str, int, bytes]
"""The tournament's id, name and date, and its encoded result."""


def read_all(file: ClubFile) -> list[FrozenResult]:
    query = TournamentRow.select(TournamentRow.id, TournamentRow.name, TOURNAMENT_DATE, TournamentRow.result)
    return file.rows(query.where(TournamentRow.result.is_null(False)))


def decode(file: ClubFile, encoded: bytes) -> Result:
    with plainly(file.path):
        return json.decode(encoded, type=Result)
