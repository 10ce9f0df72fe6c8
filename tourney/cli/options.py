"""What the options before a subcommand chose: the club file and the tournament."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from tourney.errors import NeedsOverride, Refused
from tourney.text import _

if TYPE_CHECKING:
    from tourney.club.club import Club
    from tourney.club.tournament import Tournament


class Options:
    """Reaches a command through `click.pass_obj`. The club opens on first use."""

    def __init__(self, club_path: Path | None, tournament_name: str | None) -> None:
        self.club_path = club_path
        self.tournament_name = tournament_name
        self._club: Club | None = None

    def club(self) -> Club:
        self._require_not_lost()
        return self._open_or_make()

    def _require_not_lost(self) -> None:
        """An empty club must not quietly take the place of one that is gone."""
        from tourney.club.club import usual_path
        from tourney.store.backups import Backups

        if self._club is None:
            Backups(self.club_path or usual_path()).require_club_not_lost()

    def _names_no_file(self) -> bool:
        from tourney.store.backups import full_path

        return self.club_path is not None and not full_path(self.club_path).exists()

    def _open_or_make(self) -> Club:
        if self._club is None:
            from tourney.club.club import Club

            self._club = Club(self.club_path)
        return self._club

    @contextmanager
    def club_to_fill(self) -> Iterator[Club]:
        """For a command that may be a club's first. If it is refused, no empty file stays behind."""
        is_new = self._names_no_file()
        club = self._open_or_make()
        try:
            yield club
        except Refused:
            if is_new and not club.tournaments(most=1):
                club.close()
                club.path.unlink()
            raise

    def existing_club(self) -> Club:
        """For a command that only makes sense on a club in use, so that a mistyped path leaves no file."""
        self._require_not_lost()
        if self._names_no_file():
            raise Refused(
                _(
                    'There is no club file at {path}; "{command}" makes one.',
                    path=self.club_path,
                    command="tourney new NAME",
                )
            )
        return self._open_or_make()

    def tournament(self) -> Tournament:
        return self.existing_club().tournament(self.tournament_name)

    def named_tournament(self) -> Tournament | None:
        if self.tournament_name:
            return self.tournament()
        return None

    def close(self) -> None:
        if self._club is not None:
            self._club.close()


def with_override_offered(refusal: NeedsOverride) -> str:
    rule = str(refusal).removesuffix(".")
    # Translators: {rule} is a sentence without its full stop.
    return _("{rule} ({flag} allows it).", rule=rule, flag="--override REASON")
