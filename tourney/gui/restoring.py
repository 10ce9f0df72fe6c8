"""Asks before a backup takes the club's place, and says what it holds."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from tourney.club.club import chosen_path, make_usual
from tourney.gui.shell.hosts import Navigator
from tourney.store.backup_folder import backup_at
from tourney.store.restoring import HeldTournament, tournaments_in
from tourney.text import _, ngettext
from tourney.text.dates import date_text, moment_text


def offer_instead_of_opening(app: Navigator, backup: Path) -> None:
    why = _("That file is a backup. It is not opened as a club, so that it stays as it is.")
    ask_to_restore(app, backup, why)


def ask_to_restore(app: Navigator, path: Path, why: str = "") -> None:
    title = _("Restore {title}?", title=path.name)
    backup = backup_at(path)
    if backup:
        title = _("Restore the backup of {date}?", date=moment_text(backup.made_at))
    effect = _("The whole club goes back to that moment. The club as it is now is kept as a backup first.")
    text = "\n".join([why, _holds(tournaments_in(path)), effect]).strip()
    app.panel(title, text, width=560).confirm_with(_("Restore"), partial(_restore, app, path), "attention")


def _holds(tournaments: list[HeldTournament]) -> str:
    if not tournaments:
        return _("It holds no tournament.")
    latest = max(tournaments, key=lambda each: each.date)
    holds = ngettext(
        "It holds {count} tournament: {name}, on {date}.",
        "It holds {count} tournaments. The latest is {name}, on {date}.",
        len(tournaments),
        name=latest.name,
        date=date_text(latest.date),
    )
    if latest.finished:
        return holds
    return " ".join([holds, _("That night had not ended yet.")])


def _restore(app: Navigator, path: Path) -> None:
    club = app.club
    club.restore(path)
    if chosen_path() == path:
        make_usual(club.path)
    if app.tournament not in club.open_tournaments and club.tournaments(most=1):
        app.open(club.last_time())
    said = _("The backup is restored.")
    if club.backups.second_folder() or path.parent == club.backups.folder:
        app.change(lambda: said)
        return
    app.changed()
    text = _("Backups now stay on this computer. To copy them to a stick, choose the second folder again.")
    app.panel(said, text).add_button(_("Go to Backups"), partial(app.show, "settings", "backups"))
