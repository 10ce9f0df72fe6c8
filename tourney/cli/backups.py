"""`backup` and `restore`."""

from pathlib import Path

import click

from tourney.cli.options import Options
from tourney.club.club import usual_path
from tourney.errors import Refused
from tourney.store.backups import Backups, full_path, newest_sound
from tourney.store.faults import Damaged
from tourney.text.dates import moment_text

_PATH = click.Path(path_type=Path, readable=False)


@click.command()
@click.option(
    "--second-folder",
    type=_PATH,
    metavar="FOLDER",
    help="From now on, copy backups to this folder too: on a stick, or a synced one.",
)
@click.option("--no-second-folder", is_flag=True, help="Stop copying backups to a second folder.")
@click.pass_obj
def backup(options: Options, second_folder: Path | None, no_second_folder: bool) -> None:
    """Back the club up now, into the folder beside its file and any second folder."""
    if second_folder and no_second_folder:
        raise Refused("Give either --second-folder or --no-second-folder.")
    backups = options.existing_club().backups
    if no_second_folder:
        backups.stop_second_folder()
    click.echo(backups.choose_second_folder(second_folder) if second_folder else backups.make())
    # Scripts read the backup's path from the output, so the rest goes to the error stream.
    if problem := backups.copy_to_second_folder():
        click.echo(problem, err=True)
    second = backups.second_folder()
    if second and second.written_at:
        when = moment_text(second.written_at)
        click.echo(f"The second folder, {second.folder}, was last written on {when}.", err=True)


@click.command()
@click.argument("file", type=_PATH, required=False)
@click.pass_obj
def restore(options: Options, file: Path | None) -> None:
    """Put a backup in the club's place: FILE, or the newest sound one. What it replaces is kept.

    FILE may also be a folder of backups.
    """
    backups = Backups(options.club_path or usual_path())
    if file is None or full_path(file).is_dir():
        file = _newest_sound(backups, file)
    backups.restore(file)
    click.echo(f"Restored {file}.")


def with_backup_offered(refusal: Refused) -> str:
    """What to say of any refusal. For a damaged club, that includes the backup to go on from."""
    if not isinstance(refusal, Damaged):
        return str(refusal)
    sound, _ = newest_sound(Backups(refusal.path).listed_everywhere())
    if sound is None:
        return f'{refusal} No sound backup was found; "tourney restore FILE" takes one from elsewhere.'
    when = moment_text(sound.made_at)
    return f'{refusal} "tourney restore" goes back to the newest sound one, of {when}: {sound.path}'


def _newest_sound(backups: Backups, folder: Path | None) -> Path:
    listed = backups.listed_in(folder) if folder else backups.listed_everywhere()
    second = backups.second_folder()
    if second and not folder and not second.folder.is_dir():
        click.echo(f"The second backup folder, {second.folder}, is not there.", err=True)
    if not listed:
        raise Refused(f"There is no backup in {backups.folder}.")
    sound, passed_over = newest_sound(listed)
    for each in passed_over:
        click.echo(f"Passed over {each.path}: it is damaged or cannot be read.", err=True)
    if sound is None:
        raise Refused("None of the backups is sound, so nothing was changed.")
    return sound.path
