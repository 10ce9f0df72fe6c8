"""Work that comes round again while the app runs: backups, and looking for what is due. Never the clock."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime, timedelta
from typing import NamedTuple

from schedule import Scheduler

from tourney.club.club import Club
from tourney.errors import Refused
from tourney.store.second_folder import is_there
from tourney.text import Message

BACKUP_MINUTES = 5
LOOK_SECONDS = 3


class FailureTexts(NamedTuple):
    """What to say when a job fails."""

    refused: Message
    """Has the slot `{refusal}`."""
    bug: Message


_BACKUP_FAILED = FailureTexts(
    Message("The backup failed. {refusal}"),
    Message("The backup failed because of a bug in tourney, which has been logged."),
)


class Jobs:
    """Call `pump` every second. One job's failure is reported and starves no other."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self.scheduler = Scheduler()
        self._failures: list[str] = []
        self._worker = ThreadPoolExecutor(1, "backup")
        self._backup: Future[None] | None = None
        self._second_folder_problem = ""
        self._is_watching = False
        self._look: Future[None] | None = None
        self._was_there: bool | None = None
        self.every(BACKUP_MINUTES * 60, _BACKUP_FAILED, self._begin_backup)

    def every(self, seconds: int, failed: FailureTexts, work: Callable[[], object]) -> None:
        self.scheduler.every(seconds).seconds.do(self._guarded, failed, work)

    def back_up_now(self) -> None:
        self._backup = self._worker.submit(self._guarded, _BACKUP_FAILED, self._back_up)

    def watch_second_folder(self) -> None:
        """Notices at once when a stick comes or goes. The caller then shows its problem; `pump` does not."""
        self._is_watching = True
        self._begin_look()
        self.every(LOOK_SECONDS, _BACKUP_FAILED, self._begin_look)

    def pump(self) -> list[str]:
        """Returns a sentence for each job that has failed since the last call."""
        now = datetime.now()
        for job in self.scheduler.jobs:
            # `schedule` counts in local time, which goes back an hour when summer time ends.
            if job.next_run and job.next_run > now + timedelta(seconds=job.interval):
                job.next_run = now
        self.scheduler.run_pending()
        return [self._failures.pop(0) for _ in range(len(self._failures))]

    def close(self) -> None:
        self._worker.shutdown()
        self._guarded(_BACKUP_FAILED, self._back_up)

    def _begin_backup(self) -> None:
        if self._backup is None or self._backup.done():
            self.back_up_now()

    def _begin_look(self) -> None:
        # On the worker, as a lost network drive is slow to say so.
        if self._club.backups.second_folder() and (self._look is None or self._look.done()):
            self._look = self._worker.submit(self._guarded, _BACKUP_FAILED, self._look_for_second_folder)

    def _look_for_second_folder(self) -> None:
        backups = self._club.backups
        second = backups.second_folder()
        if second is None:
            return
        was_there, self._was_there = self._was_there, is_there(second, backups.club)
        if self._was_there == was_there:
            return
        if self._was_there:
            self._back_up()
        else:
            backups.copy_to_second_folder()  # notes the problem

    def _back_up(self) -> None:
        if self._club.backups.is_due():
            self._club.backups.make()
        problem = self._club.backups.copy_to_second_folder()
        # A stick that was left at home is mentioned once, not every few minutes.
        if problem and problem != self._second_folder_problem and not self._is_watching:
            self._failures.append(problem)
        self._second_folder_problem = problem

    def _guarded(self, failed: FailureTexts, work: Callable[[], object]) -> None:
        try:
            work()
        except (Refused, OSError) as refusal:
            self._failures.append(failed.refused.format(refusal=refusal))
        except Exception:
            logging.getLogger("tourney").exception("The job %r failed", work)
            self._failures.append(str(failed.bug))
