"""`backup` and `restore`."""

from pathlib import Path

import click

from tourney.cli.help_texts import command, option
from tourney.cli.options import Options
from tourney.club.club import usual_path
from tourney.errors import Refused
from tourney.store.backups import Backups, full_path, newest_sound
from tourney.store.faults import Damaged
from tourney.text import Message, _
from tourney.text.dates import moment_text

_PATH = click.Path(path_type=Path, readable=False)


@command(Message("Back the club up now, into the folder beside its file and any second folder."))
@option(
    "--second-folder",
    type=_PATH,
    metavar="FOLDER",
    help=Message("From now on, copy backups to this folder too: on a stick, or a synced one."),
)
@option("--no-second-folder", is_flag=True, help=Message("Stop copying backups to a second folder."))
@click.pass_obj
def backup(options: Options, second_folder: Path | None, no_second_folder: bool) -> None:
    if second_folder and no_second_folder:
        raise Refused(_("Give either {one} or {other}.", one="--second-folder", other="--no-second-folder"))
    backups = options.existing_club().backups
    if no_second_folder:
        backups.stop_second_folder()
    if second_folder:
        click.echo(backups.choose_second_folder(second_folder))
    else:
        click.echo(backups.make())
    # Scripts read the backup's path from the output, so the rest goes to the error stream.
    problem = backups.copy_to_second_folder()
    if problem:
        click.echo(problem, err=True)
    second = backups.second_folder()
    if second and second.written_at:
        when = moment_text(second.written_at)
        click.echo(
            _("The second folder, {folder}, was last written on {when}.", folder=second.folder, when=when),
            err=True,
        )


@command(
    Message("Put a backup in the club's place: FILE, or the newest sound one. What it replaces is kept."),
    details=lambda: _("FILE may also be a folder of backups."),
)
@click.argument("file", type=_PATH, required=False)
@click.pass_obj
def restore(options: Options, file: Path | None) -> None:
    backups = Backups(options.club_path or usual_path())
    if file is None or full_path(file).is_dir():
        file = _newest_sound(backups, file)
    backups.restore(file)
    click.echo(_("Restored {file}.", file=file))


def with_backup_offered(refusal: Refused) -> str:
    """What to say of any refusal. For a damaged club, that includes the backup to go on from."""
    if not isinstance(refusal, Damaged):
        return str(refusal)
    sound, _passed_over = newest_sound(Backups(refusal.path).listed_everywhere())
    if sound is None:
        return _(
            '{refusal} No sound backup was found; "{command}" takes one from elsewhere.',
            refusal=refusal,
            command="tourney restore FILE",
        )
    return _(
        '{refusal} "{command}" goes back to the newest sound one, of {when}: {path}',
        refusal=refusal,
        command="tourney restore",
        when=moment_text(sound.made_at),
        path=sound.path,
    )


def _newest_sound(backups: Backups, folder: Path | None) -> Path:
    if folder:
        listed = backups.listed_in(folder)
    else:
        listed = backups.listed_everywhere()
        second = backups.second_folder()
        if second and not second.folder.is_dir():
            click.echo(_("The second backup folder, {folder}, is not there.", folder=second.folder), err=True)
    if not listed:
        raise Refused(_("There is no backup in {folder}.", folder=backups.folder))
    sound, passed_over = newest_sound(listed)
    for each in passed_over:
        click.echo(_("Passed over {path}: it is damaged or cannot be read.", path=each.path), err=True)
    if sound is None:
        raise Refused(_("None of the backups is sound, so nothing was changed."))
    return sound.path
