"""Which settings the form shows, on which page and in what words. `club.setting_keys` reads them."""

from collections.abc import Mapping
from dataclasses import dataclass

from tourney.club.club import Club
from tourney.club.seasons import Seasons
from tourney.club.setting_keys import as_keys
from tourney.floor.model.settings import Settings
from tourney.planning.chip_sets import shipped_cases

SWITCH: Mapping[str, str] = {"yes": "", "no": ""}


@dataclass(frozen=True)
class Field:
    """`blank` is the text that an empty entry stands for. A field shows only while `needs` is ticked."""

    key: str
    label: str
    hint: str = ""
    blank: str = ""
    options: Mapping[str, str] | None = None
    span: int = 1
    needs: str = ""


def _amount(key: str, label: str) -> Field:
    return Field(key, label, "None", "0")


def _tick(key: str, label: str, span: int = 2) -> Field:
    return Field(key, label, options=SWITCH, span=span)


def _offer(key: str, title: str, word: str, hints: tuple[str, str, str]) -> list[Field]:
    return [
        _tick(key, title, 4),
        Field(f"{key}.price", f"{word} price", hints[0], needs=key),
        Field(f"{key}.chips", f"{word} chips", "A full stack", needs=key),
        Field(f"{key}.max", f"{title} each", hints[1], needs=key),
        Field(f"{key}.until_level", f"{title} through level", hints[2], needs=key),
    ]


def _chip_cases(settings: Settings) -> dict[str, str]:
    """The case that the settings have comes first, and choosing it changes nothing."""
    own, cases = as_keys(settings)["chips"], shipped_cases()
    same = next((key for key, case in cases.items() if case.chips == settings.chips), None)
    name = cases.pop(same).name if same else own.replace(",", " / ") or "Not described"
    return {own: name} | {key: case.name for key, case in cases.items()}


def _seasons(club: Club, chosen: str) -> dict[str, str]:
    seasons = Seasons(club)
    by_date = seasons.of("", club.now())
    names = [*(season.name for season in seasons.listed() if not season.takes_all), *filter(None, [chosen])]
    return {"": f"{by_date.name} (by date)" if by_date else "None"} | {name: name for name in names}


PAGE_TITLES = {
    "basics": "Basics",
    "rebuys": "Rebuys and add-ons",
    "extras": "Extras",
    "house_rules": "House rules",
}


def pages(club: Club, settings: Settings) -> dict[str, list[Field]]:
    deductions = dict.fromkeys([*dict(settings.deductions), "Season fund", "Dealers"])
    bounties = {"fixed": "Fixed", "progressive": "Progressive", "mystery": "Mystery"}
    draw_rules = {"pokerstars": "Card room rules, with blinds", "pagat": "Home rules, with antes"}
    return {
        "basics": [
            Field("buy_in", "Buy-in"),
            _amount("fee", "Fee on top"),
            _amount("bounty", "Bounty on top"),
            Field("stack", "Starting chips"),
            Field("payouts", "Prizes: percentages, or a table's name", "50,30,20", span=2),
            Field("round_to", "Round prizes to"),
            Field("late_until_level", "Late entry through level", "None", "0"),
            Field("seats", "Seats at a table"),
            Field("expected_players", "Players expected", "Not known"),
            Field("chips", "Chips you own", options=_chip_cases(settings), span=2),
            Field("season", "League season", options=_seasons(club, settings.season), span=2),
        ],
        "rebuys": [
            *_offer("rebuy", "Rebuys", "Rebuy", ("The buy-in", "No limit", "As late entry")),
            *_offer("addon", "Add-ons", "Add-on", ("The buy-in", "1", "Until the break")),
            *_offer("reentry", "Re-entries", "Re-entry", ("The buy-in", "No limit", "As late entry")),
        ],
        "extras": [
            _amount("guarantee", "Guarantee"),
            _amount("added", "Added to the pool"),
            *(_amount(f"deduction.{name}", f"{name} on top") for name in deductions),
            Field("bounty_kind", "Bounties", options=bounties),
            Field("envelopes", "Mystery envelopes", "100, 50, 20 x5", span=2),
            _amount("early_chips", "Early-bird chips"),
            Field("rebuy.fee", "Fee on a rebuy", "None"),
            Field("rebuy.bounty", "Bounty on a rebuy", "None"),
            Field("addon.fee", "Fee on an add-on", "None"),
            Field("reentry.fee", "Fee on a re-entry", "As an entry"),
            Field("rebuy.max_stack", "Rebuy only with this many chips or fewer", "Any stack", span=2),
            Field(
                "forfeit_bounty",
                "A forfeited stack's bounty",
                options={"champion": "Goes to the champion", "returned": "Is returned to the player"},
                span=2,
            ),
        ],
        "house_rules": [
            Field("max_tables", "Most tables", "No limit"),
            Field("final_table", "Final table seats", "As usual"),
            Field("rule_book", "Rulings", options={"tda": "TDA rules", "home": "Home game"}),
            Field("limit_cap", "Cap in limit games"),
            Field("draw_rules", "Five Card Draw", options=draw_rules, span=2),
            Field(
                "ante_first",
                "A short big blind first pays",
                options={"no": "The blind", "yes": "The ante"},
                span=2,
            ),
            _tick("auto_balance", "Balance tables without asking"),
            _tick("draw_four_with_ace", "Draw four only with an ace"),
            _tick("counts_only", "Count players, without names"),
            _tick("friendly", "A friendly: no league points"),
        ],
    }
