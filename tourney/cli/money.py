"""`tourney payouts` and `tourney deal`: calculators that need no club file."""

import json
from collections.abc import Sequence

import click

from tourney.club.payout_tables import STANDARD, read_plan
from tourney.errors import Refused
from tourney.money import amounts
from tourney.money.deals import DEAL_NAMES, share_out
from tourney.money.payouts import prize_list
from tourney.text import ordinal

MOST_ENTRIES = 1_000_000
_JSON_KEYS = {"icm": "icm", "chips": "chip_chop", "even": "even"}

_currency = click.option("--currency", metavar="CODE", help="Such as USD or JPY; by default your locale's.")
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.command()
@click.option("--entries", type=int, required=True, metavar="N", help="The size of the field.")
@click.option("--pool", required=True, metavar="X", help="The prize pool.")
@click.option("--round-to", default="1", metavar="U", help="The smallest note or coin to pay in (1).")
@click.option("--payouts", "plan", default=STANDARD, metavar="P", help="50,30,20, standard or generator.")
@_currency
@_json
def payouts(entries: int, pool: str, round_to: str, plan: str, currency: str | None, as_json: bool) -> None:
    """Share a pool into prizes."""
    code = _code(currency)
    if not 1 <= entries <= MOST_ENTRIES:
        raise Refused(f"The entries must number between 1 and {MOST_ENTRIES:,}, not {entries:,}.")
    total, unit = amounts.parse_amount(pool, code), _unit(round_to, code)
    if not total:
        raise Refused("The pool is empty, so there are no prizes.")
    prizes = prize_list(read_plan(plan, code), pool=total, entries=entries, players=entries, round_to=unit)
    if as_json:
        click.echo(json.dumps({"prizes": [amounts.decimal_string(prize.amount, code) for prize in prizes]}))
        return
    money = _column([*(prize.amount for prize in prizes), total], code)
    _print_columns([["Place", *map(ordinal, range(1, len(prizes) + 1)), "Total"], ["Prize", *money]])


@click.command()
@click.option("--stacks", required=True, metavar="A,B,..", help="The chips of each player who is left.")
@click.option("--prizes", required=True, metavar="X,Y,..", help="The prizes not yet won, from first down.")
@click.option("--round-to", metavar="U", help="The smallest note or coin to pay in; by default to the cent.")
@_currency
@_json
def deal(stacks: str, prizes: str, round_to: str | None, currency: str | None, as_json: bool) -> None:
    """Compare ICM, a chip chop and an even split."""
    code = _code(currency)
    chips = [amounts.parse_chips(item) for item in amounts.list_items(stacks, "stacks")]
    money = [amounts.parse_amount(item, code) for item in amounts.list_items(prizes, "prizes")]
    if not any(money):
        raise Refused("The prizes total nothing, so there is nothing to share.")
    unit = 1 if round_to is None else _unit(round_to, code)
    deals = {kind: share_out(kind, chips, money, unit) for kind in DEAL_NAMES}
    if as_json:
        texts = {
            _JSON_KEYS[k]: [amounts.decimal_string(a, code) for a in shares] for k, shares in deals.items()
        }
        click.echo(json.dumps(texts))
        return
    columns = [[DEAL_NAMES[kind], *_column([*shares, sum(shares)], code)] for kind, shares in deals.items()]
    players = ["Player", *map(str, range(1, len(chips) + 1)), "Total"]
    _print_columns([players, ["Chips", *(f"{stack:,}" for stack in [*chips, sum(chips)])], *columns])


def _code(currency: str | None) -> str:
    return amounts.local_currency() if currency is None else amounts.check_currency(currency)


def _unit(text: str, currency: str) -> int:
    unit = amounts.parse_amount(text, currency)
    if not unit:
        raise Refused("--round-to must be more than zero.")
    return unit


def _column(values: Sequence[int], currency: str) -> list[str]:
    cents = any(value % amounts.whole_unit(currency) for value in values)
    return [amounts.format_amount(value, currency, cents=cents) for value in values]


def _print_columns(columns: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        click.echo("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)))
