"""`tourney hand replay`: plays hand histories through the engine."""

import codecs
import json
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

import click

from tourney.cli.help_texts import Group, command, option
from tourney.errors import Refused
from tourney.hands.phh import Replay, read_phh
from tourney.hands.story import prompt, results
from tourney.text import Message, _, decimal_text, number_text, pgettext

LARGEST_FILE_MB = 200


@click.group(cls=Group, about=Message("Work with hand histories."))
def hand() -> None:
    pass


@command(
    Message("Check .phh or .phhs hand histories against the rules, and say where each hand stands."),
    details=lambda: _("A hand that is refused is named on standard error, and the rest are still played."),
)
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=click.Path(readable=False))
@option("--json", "as_json", is_flag=True, help=Message("One JSON line a hand."))
@click.pass_context
def replay(ctx: click.Context, files: tuple[str, ...], as_json: bool) -> None:
    refused = False
    for file in files:
        for played in _replays(Path(file)):
            place = file
            if played.label:
                place = _("{file}, hand {number}", file=file, number=played.label)
            if played.refusal:
                refused = True
                click.echo(f"{place}: {played.refusal}", err=True)
                continue
            if as_json:
                click.echo(json.dumps(played.summary(), default=float))
            else:
                click.echo(_in_words(place, played))
            for warning in played.warnings:
                click.echo(_("Warning: {place}: {warning}", place=place, warning=warning), err=True)
    ctx.exit(int(refused))


hand.add_command(replay)


def _replays(path: Path) -> Iterator[Replay]:
    try:
        replays = read_phh(_text_of(path))
    except Refused as refused:
        yield Replay("", None, str(refused))
        return
    yield next(replays, Replay("", None, _("It holds no hand: a PHH history needs a variant and actions.")))
    yield from replays


def _text_of(path: Path) -> str:
    """PHH is UTF-8, but Windows editors also save UTF-16 and their own code page."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE_MB * 2**20 + 1)
    except OSError as error:
        cause = error.strerror or _("unknown cause")
        raise Refused(_("It cannot be read: {cause}.", cause=cause.lower())) from None
    if len(data) > LARGEST_FILE_MB * 2**20:
        raise Refused(_("A file of hands can be {most} MB at most.", most=LARGEST_FILE_MB))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def _in_words(place: str, played: Replay) -> str:
    assert played.hand is not None
    stacks = " / ".join(map(_stack_text, played.summary()["stacks"]))
    if played.hand.finished:
        lines = results(played.hand) or [_("The hand is void")]
    elif played.cards_due:
        lines = [_("Cards are still to be dealt")]
    else:
        lines = [prompt(played.hand)]
    return _("{place}: {outcome}. Stacks: {stacks}", place=place, outcome=". ".join(lines), stacks=stacks)


def _stack_text(stack: int | Decimal | None) -> str:
    if stack is None:
        return pgettext("stack", "unknown")
    if isinstance(stack, int):
        return number_text(stack)
    return decimal_text(float(stack), len(f"{stack:f}".partition(".")[2]))
