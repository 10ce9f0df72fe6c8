"""`tourney payouts` and `tourney deal`: calculators that need no club file."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from tourney.cli.help_texts import command, json_option, option
from tourney.club.payout_files import read_plan_file
from tourney.club.payout_tables import GENERATOR, STANDARD, read_plan
from tourney.errors import Refused
from tourney.money import amounts
from tourney.money.deals import DEAL_NAMES, share_out
from tourney.money.payouts import prize_list
from tourney.text import Message, _, number_text, ordinal

MOST_ENTRIES = 1_000_000
_JSON_KEYS = {"icm": "icm", "chips": "chip_chop", "even": "even"}

_currency = option(
    "--currency", metavar="CODE", help=Message("Such as USD or JPY; by default your locale's.")
)


@command(Message("Share a pool into prizes."))
@option("--entries", type=int, required=True, metavar="N", help=Message("The size of the field."))
@option("--pool", required=True, metavar="X", help=Message("The prize pool."))
@option("--round-to", default="1", metavar="U", help=Message("The smallest note or coin to pay in (1)."))
@option(
    "--payouts",
    "plan",
    default=STANDARD,
    metavar="P",
    help=Message("50,30,20, {standard} or {generator}."),
    slots={"standard": STANDARD, "generator": GENERATOR},
)
@option(
    "--payouts-file",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help=Message("A list or grid of payouts, as it was published."),
)
@_currency
@json_option
def payouts(
    entries: int,
    pool: str,
    round_to: str,
    plan: str,
    payouts_file: Path | None,
    currency: str | None,
    as_json: bool,
) -> None:
    code = _code(currency)
    if not 1 <= entries <= MOST_ENTRIES:
        raise Refused(
            _(
                "The entries must number between 1 and {most}, not {entries}.",
                most=MOST_ENTRIES,
                entries=entries,
            )
        )
    total, unit = amounts.parse_amount(pool, code), _unit(round_to, code)
    if not total:
        raise Refused(_("The pool is empty, so there are no prizes."))
    if payouts_file and plan != STANDARD:
        raise click.UsageError(_("Give {one} or {other}, not both.", one="--payouts", other="--payouts-file"))
    if payouts_file:
        sharing = read_plan_file(payouts_file, code)
    else:
        sharing = read_plan(plan, code)
    prizes = prize_list(sharing, pool=total, entries=entries, players=entries, round_to=unit)
    if as_json:
        click.echo(json.dumps({"prizes": [amounts.decimal_string(prize.amount, code) for prize in prizes]}))
        return
    money = _column([*(prize.amount for prize in prizes), total], code)
    print_columns([[_("Place"), *map(ordinal, range(1, len(prizes) + 1)), _("Total")], [_("Prize"), *money]])


@command(Message("Compare ICM, a chip chop and an even split."))
@option("--stacks", required=True, metavar="A,B,..", help=Message("The chips of each player who is left."))
@option("--prizes", required=True, metavar="X,Y,..", help=Message("The prizes not yet won, from first down."))
@option(
    "--round-to", metavar="U", help=Message("The smallest note or coin to pay in; by default to the cent.")
)
@_currency
@json_option
def deal(stacks: str, prizes: str, round_to: str | None, currency: str | None, as_json: bool) -> None:
    code = _code(currency)
    chips = [amounts.parse_chips(item) for item in amounts.list_items(stacks, "stacks")]
    money = [amounts.parse_amount(item, code) for item in amounts.list_items(prizes, "prizes")]
    if not any(money):
        raise Refused(_("The prizes total nothing, so there is nothing to share."))
    unit = 1
    if round_to is not None:
        unit = _unit(round_to, code)
    deals = {kind: share_out(kind, chips, money, unit) for kind in DEAL_NAMES}
    if as_json:
        texts = {
            _JSON_KEYS[k]: [amounts.decimal_string(a, code) for a in shares] for k, shares in deals.items()
        }
        click.echo(json.dumps(texts))
        return
    columns = [[DEAL_NAMES[kind], *_column([*shares, sum(shares)], code)] for kind, shares in deals.items()]
    players = [_("Player"), *map(str, range(1, len(chips) + 1)), _("Total")]
    print_columns([players, [_("Chips"), *map(number_text, [*chips, sum(chips)])], *columns])


def _code(currency: str | None) -> str:
    if currency is None:
        return amounts.local_currency()
    return amounts.check_currency(currency)


def _unit(text: str, currency: str) -> int:
    unit = amounts.parse_amount(text, currency)
    if not unit:
        raise Refused(_("{flag} must be more than zero.", flag="--round-to"))
    return unit


def _column(values: Sequence[int], currency: str) -> list[str]:
    cents = any(value % amounts.whole_unit(currency) for value in values)
    return [amounts.format_amount(value, currency, cents=cents) for value in values]


def print_columns(columns: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        click.echo("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)))
