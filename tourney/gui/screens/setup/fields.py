"""Which settings the form shows, on which page and in what words. `club.setting_keys` reads them."""

from collections.abc import Mapping
from dataclasses import dataclass

from tourney.club.club import Club
from tourney.club.seasons import Seasons
from tourney.club.setting_keys import as_keys
from tourney.floor.model.settings import Settings
from tourney.planning.chip_sets import shipped_cases
from tourney.text import Message, _
from tourney.text.labels import Labels

SWITCH: Mapping[str, str] = {"yes": "", "no": ""}
_USUAL_DEDUCTIONS = Labels(
    {"Season fund": Message("Season fund on top"), "Dealers": Message("Dealers on top")}
)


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
    return Field(key, label, _("None"), "0")


def _tick(key: str, label: str, span: int = 2) -> Field:
    return Field(key, label, options=SWITCH, span=span)


def _offer_fields() -> list[Field]:
    return [
        _tick("rebuy", _("Rebuys"), 4),
        Field("rebuy.price", _("Rebuy price"), _("The buy-in"), needs="rebuy"),
        Field("rebuy.chips", _("Rebuy chips"), _("A full stack"), needs="rebuy"),
        Field("rebuy.max", _("Rebuys each"), _("No limit"), needs="rebuy"),
        Field("rebuy.until_level", _("Rebuys through level"), _("As late entry"), needs="rebuy"),
        _tick("addon", _("Add-ons"), 4),
        Field("addon.price", _("Add-on price"), _("The buy-in"), needs="addon"),
        Field("addon.chips", _("Add-on chips"), _("A full stack"), needs="addon"),
        Field("addon.max", _("Add-ons each"), "1", needs="addon"),
        Field("addon.until_level", _("Add-ons through level"), _("Until the break"), needs="addon"),
        _tick("reentry", _("Re-entries"), 4),
        Field("reentry.price", _("Re-entry price"), _("The buy-in"), needs="reentry"),
        Field("reentry.chips", _("Re-entry chips"), _("A full stack"), needs="reentry"),
        Field("reentry.max", _("Re-entries each"), _("No limit"), needs="reentry"),
        Field("reentry.until_level", _("Re-entries through level"), _("As late entry"), needs="reentry"),
    ]


def _deduction_fields(settings: Settings) -> list[Field]:
    """A deduction is known by the name that it is stored under, which is the club's own text."""
    names = dict.fromkeys([*dict(settings.deductions), *_USUAL_DEDUCTIONS])
    fields = []
    for name in names:
        label = _USUAL_DEDUCTIONS.get(name) or _("{name} on top", name=name)
        fields.append(_amount(f"deduction.{name}", label))
    return fields


def _chip_cases(settings: Settings) -> dict[str, str]:
    """The case that the settings have comes first, and choosing it changes nothing."""
    own, cases = as_keys(settings)["chips"], shipped_cases()
    same = next((key for key, case in cases.items() if case.chips == settings.chips), None)
    name = own.replace(",", " / ") or _("Not described")
    if same:
        name = cases.pop(same).name
    return {own: name} | {key: case.name for key, case in cases.items()}


def _seasons(club: Club, chosen: str) -> dict[str, str]:
    seasons = Seasons(club)
    by_date = seasons.of("", club.now())
    options = {"": _("None")}
    if by_date:
        options[""] = _("{season} (by date)", season=by_date.title)
    options |= {season.name: season.name for season in seasons.listed() if not season.takes_all}
    if chosen:
        options[chosen] = chosen
    return options


PAGE_TITLES = Labels(
    {
        "basics": Message("Basics"),
        "rebuys": Message("Rebuys and add-ons"),
        "extras": Message("Extras"),
        "house_rules": Message("House rules"),
    }
)


def pages(club: Club, settings: Settings) -> dict[str, list[Field]]:
    bounties = {"fixed": _("Fixed"), "progressive": _("Progressive"), "mystery": _("Mystery")}
    draw_rules = {"pokerstars": _("Card room rules, with blinds"), "pagat": _("Home rules, with antes")}
    return {
        "basics": [
            Field("buy_in", _("Buy-in")),
            _amount("fee", _("Fee on top")),
            _amount("bounty", _("Bounty on top")),
            Field("stack", _("Starting chips")),
            Field("payouts", _("Prizes: percentages, or a table's name"), "50,30,20", span=2),
            Field("round_to", _("Round prizes to")),
            Field("late_until_level", _("Late entry through level"), _("None"), "0"),
            Field("seats", _("Seats at a table")),
            Field("expected_players", _("Players expected"), _("Not known")),
            Field("chips", _("Chips you own"), options=_chip_cases(settings), span=2),
            Field("season", _("League season"), options=_seasons(club, settings.season), span=2),
        ],
        "rebuys": _offer_fields(),
        "extras": [
            _amount("guarantee", _("Guarantee")),
            _amount("added", _("Added to the pool")),
            *_deduction_fields(settings),
            Field("bounty_kind", _("Bounties"), options=bounties),
            Field("envelopes", _("Mystery envelopes"), "100, 50, 20 x5", span=2),
            _amount("early_chips", _("Early-bird chips")),
            Field("rebuy.fee", _("Fee on a rebuy"), _("None")),
            Field("rebuy.bounty", _("Bounty on a rebuy"), _("None")),
            Field("addon.fee", _("Fee on an add-on"), _("None")),
            Field("reentry.fee", _("Fee on a re-entry"), _("As an entry")),
            Field("rebuy.max_stack", _("Rebuy only with this many chips or fewer"), _("Any stack"), span=2),
            Field(
                "forfeit_bounty",
                _("A forfeited stack's bounty"),
                options={"champion": _("Goes to the champion"), "returned": _("Is returned to the player")},
                span=2,
            ),
        ],
        "house_rules": [
            Field("max_tables", _("Most tables"), _("No limit")),
            Field("final_table", _("Final table seats"), _("As usual")),
            Field("rule_book", _("Rulings"), options={"tda": _("TDA rules"), "home": _("Home game")}),
            Field("limit_cap", _("Cap in limit games")),
            Field("draw_rules", _("Five Card Draw"), options=draw_rules, span=2),
            Field(
                "ante_first",
                _("A short big blind first pays"),
                options={"no": _("The blind"), "yes": _("The ante")},
                span=2,
            ),
            _tick("auto_balance", _("Balance tables without asking")),
            _tick("draw_four_with_ace", _("Draw four only with an ace")),
            _tick("counts_only", _("Count players, without names")),
            _tick("friendly", _("A friendly: no league points")),
        ],
    }
