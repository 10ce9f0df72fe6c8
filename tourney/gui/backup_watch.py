"""Backs a night up as soon as it is over, and warns while the second folder is out of date."""

from __future__ import annotations

from tourney.floor.figures import ledger
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.shell.hosts import ServiceHost
from tourney.store.second_folder import SecondFolder
from tourney.text import _
from tourney.text.dates import moment_text

_BANNER = "second folder"


class BackupWatch:
    def __init__(self, app: ServiceHost) -> None:
        self._app = app
        self._second: SecondFolder | None = None
        self._night: int | None = None
        self._ending: tuple[str, int] | None = None
        app.jobs.watch_second_folder()

    def tick(self) -> None:
        second = self._app.club.backups.second_folder()
        if second == self._second:
            return
        self._second = second
        if second and second.problem:
            title = _("No second copy since {date}.", date=moment_text(second.written_at or 0))
            self._app.banners.post(_BANNER, ToDoItem(title, second.problem, mood="danger"))
        else:
            self._app.banners.withdraw(_BANNER)

    def refresh(self) -> None:
        """Not at each payout, nor on opening an old night: those backups would push older ones out."""
        tournament = self._app.tournament
        if tournament is None:
            return
        if not tournament.state.finished:
            ending = None
        elif ledger.unsettled(tournament.state):
            ending = ("over", 0)
        else:
            ending = ("settled", tournament.last_action_at)
        if ending and ending != self._ending and tournament.id == self._night:
            self._app.jobs.back_up_now()
        self._night, self._ending = tournament.id, ending

    def close(self) -> None:
        pass
