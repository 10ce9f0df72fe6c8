"""The settings that most nights leave alone, folded away until asked for. `club.setting_keys` reads them."""

import tkinter as tk
from collections.abc import Mapping
from dataclasses import dataclass

from tourney.club.club import Club
from tourney.club.past_nights import past_nights
from tourney.club.seasons import ALL_NIGHTS, Season, Seasons
from tourney.floor.model.settings import Settings
from tourney.gui.screens.setup.controls import Control, Controls
from tourney.gui.screens.setup.kind_line import KindLine
from tourney.gui.screens.setup.money_lines import costs_text
from tourney.gui.widgets import Choice, Form, Label
from tourney.text import Message, _, number_text
from tourney.text.dates import day_of
from tourney.text.labels import Labels

_SWITCH: Mapping[str, str] = {"yes": "", "no": ""}
_USUAL_DEDUCTIONS = Labels(
    {"Season fund": Message("Season fund on top"), "Dealers": Message("Dealers on top")}
)


@dataclass(frozen=True)
class Field:
    """A field shows only while `needs` is ticked."""

    key: str
    label: str
    hint: str = ""
    options: Mapping[str, str] | None = None
    span: int = 1
    needs: str = ""


class OtherSettings(Form):
    def __init__(
        self, parent: tk.Misc, controls: Controls, club: Club, settings: Settings, with_kind: bool = True
    ) -> None:
        super().__init__(parent, 4)
        self._controls, self._club = controls, club
        self._dependent: list[tuple[str, Control]] = []
        self._kind: KindLine | None = None
        if with_kind:
            self.section(_("Kind of event"))
            self._kind = self.add("", lambda parent: KindLine(parent, controls, club), span=4)
        for number, (title, fields) in enumerate(_sections(club, settings).items()):
            self.section(title)
            if number == 0:
                self._costs = self.add("", _wrapping_label, span=4)
            for field in fields:
                if field.key == "date" and not with_kind:  # a new night asks both at the top
                    continue
                if field.key == "friendly":
                    self._new_table = self.add("", _wrapping_label, span=4)
                control = self._make(field)
                controls.add(field.key, control)
                if field.key == "season" and isinstance(control, Choice):
                    self._season: Choice[str] = control
                if field.needs:
                    self._dependent.append((field.needs, control))
        self.show(settings)

    def show(self, settings: Settings) -> None:
        if self._kind:
            self._kind.show(settings)
        advice = [_("To take a fee out of the price, lower the buy-in by as much.")]
        if settings.rebuy.on:
            advice.append(_("A rebuy has its own price and fee: check them if you change the buy-in."))
        # On lines of their own, so that a longer cost does not wrap the advice and move the fields.
        self._costs.set("\n".join([costs_text(settings), *advice]))
        self._season.offer(_seasons(self._club, settings), settings.season)
        self._new_table.set(_on_a_new_table(self._club, settings))
        self.reveal(self._new_table, bool(self._new_table.text))
        for needs, control in self._dependent:
            self.reveal(control, self._controls.text(needs) == "yes")

    def _make(self, field: Field) -> Control:
        if field.options is _SWITCH:
            return self.check(field.label, span=field.span)
        if field.options:
            return self.choice(field.label, field.options, span=field.span)
        return self.entry(field.label, hint=field.hint, span=field.span)


def _wrapping_label(parent: tk.Misc) -> Label:
    return Label(parent, "", wrap=True)


def _sections(club: Club, settings: Settings) -> dict[str, list[Field]]:
    return {
        _("Fees and prizes"): _money_fields(settings),
        _("Coming late and coming back"): _offer_fields(),
        _("League and seating"): [
            Field("season", _("League season"), options=_seasons(club, settings), span=2),
            Field("date", _("Date"), str(day_of(club.now())), span=2),
            _tick("friendly", _("A friendly: no league points"), 4),
            Field("seats", _("Seats at a table")),
            Field("expected_players", _("Players expected"), _("Not known")),
            Field("max_tables", _("Most tables"), _("No limit")),
            Field("final_table", _("Final table seats"), _("As usual")),
            _tick("seat_on_entry", _("Draw each seat as the player pays")),
            Field(
                "print_seat_cards",
                _("Print each seat card at once"),
                options=_SWITCH,
                span=2,
                needs="seat_on_entry",
            ),
            _tick("auto_balance", _("Balance tables without asking")),
            _tick("counts_only", _("Count players, without names")),
        ],
        _("House rules"): _house_rules(),
    }


def _tick(key: str, label: str, span: int = 2) -> Field:
    return Field(key, label, options=_SWITCH, span=span)


def _money_fields(settings: Settings) -> list[Field]:
    """A deduction is known by the name that it is stored under, which is the club's own text."""
    fields = [Field("fee", _("Fee on top"), "0")]
    for name in dict.fromkeys([*dict(settings.deductions), *_USUAL_DEDUCTIONS]):
        label = _USUAL_DEDUCTIONS.get(name) or _("{name} on top", name=name)
        fields.append(Field(f"deduction.{name}", label, "0"))
    forfeits = {"champion": _("Goes to the champion"), "returned": _("Is returned to the player")}
    return [
        *fields,
        Field("guest.buy_in", _("A guest's buy-in"), _("As a member")),
        Field("guest.fee", _("A guest's fee"), _("As a member")),
        Field("round_to", _("Round prizes to")),
        Field("guarantee", _("Guarantee"), "0"),
        Field("added", _("Added to the pool"), "0"),
        _tick("round_to_nearest", _("Round to the nearest, not down")),
        Field("forfeit_bounty", _("A forfeited stack's bounty"), options=forfeits, span=2, needs="bounties"),
    ]


def _offer_fields() -> list[Field]:
    return [
        Field("late_until_minute", _("Late entry, in minutes")),
        Field("late_until_level", _("Or through level")),
        Field("early_chips", _("Early-bird chips"), "0", span=2),
        Field("rebuy.chips", _("Rebuy chips"), _("A full stack"), needs="rebuy"),
        Field("rebuy.until_level", _("Rebuys through level"), needs="rebuy"),
        Field("rebuy.fee", _("Fee on a rebuy"), "0", needs="rebuy"),
        Field("rebuy.bounty", _("Bounty on a rebuy"), "0", needs="rebuy"),
        Field("rebuy.max", _("Rebuys each"), _("No limit"), span=2, needs="rebuy"),
        Field(
            "rebuy.max_stack",
            _("Rebuy only with this many chips or fewer"),
            _("Any stack"),
            span=2,
            needs="rebuy",
        ),
        Field("addon.max", _("Add-ons each"), "1", needs="addon"),
        Field("addon.fee", _("Fee on an add-on"), "0", needs="addon"),
        Field("addon.until_minute", _("Add-ons, in minutes"), needs="addon"),
        Field("addon.until_level", _("Add-ons through level"), needs="addon"),
        _tick("reentry", _("Re-entries"), 4),
        Field("reentry.price", _("Re-entry price"), _("The buy-in"), needs="reentry"),
        Field("reentry.fee", _("Fee on a re-entry"), _("As an entry"), needs="reentry"),
        Field("reentry.chips", _("Re-entry chips"), _("A full stack"), needs="reentry"),
        Field("reentry.max", _("Re-entries each"), _("No limit"), needs="reentry"),
        Field("reentry.until_minute", _("Re-entries, in minutes"), needs="reentry"),
        Field("reentry.until_level", _("Re-entries through level"), needs="reentry"),
    ]


def _house_rules() -> list[Field]:
    draw_rules = {"pokerstars": _("Card room rules, with blinds"), "pagat": _("Home rules, with antes")}
    most_drawn = {"usual": _("By those rules")} | {str(count): number_text(count) for count in (3, 4, 5)}
    paid_first = {"no": _("The blind"), "yes": _("The ante")}
    return [
        Field("rule_book", _("Rulings"), options={"tda": _("TDA rules"), "home": _("Home game")}),
        Field("limit_cap", _("Cap in limit games")),
        Field("turn_seconds", _("Seconds for a turn, in the app"), _("No limit"), span=2),
        Field("ante_first", _("A short big blind first pays"), options=paid_first, span=2),
        Field("draw_rules", _("Five Card Draw"), options=draw_rules, span=2),
        Field("draw_most", _("Most cards drawn"), options=most_drawn, span=2),
        _tick("draw_four_with_ace", _("Draw four only with an ace")),
    ]


def _seasons(club: Club, settings: Settings) -> dict[str, str]:
    seasons, chosen = Seasons(club), settings.season
    by_date = seasons.of("", settings.dated_at or club.now())
    year = day_of(settings.dated_at or club.now()).year
    options = {"": _("{season} (by date)", season=Season(ALL_NIGHTS, year=year).title)}
    if by_date:
        options[""] = _("{season} (by date)", season=by_date.title)
    options |= {season.name: season.name for season in seasons.listed() if not season.takes_all}
    if chosen:
        options[chosen] = chosen
    return options


def _on_a_new_table(club: Club, settings: Settings) -> str:
    """Without seasons the standings go by the year, which a league that plays through the winter does not."""
    nights, moment = past_nights(club), settings.dated_at or club.now()
    if not nights or settings.friendly or Seasons(club).of(settings.season, moment):
        return ""
    year = day_of(nights[-1].date).year
    if year >= day_of(moment).year:
        return ""
    return _(
        'This night is outside "{table}". For one table over New Year, make a season under League.',
        table=Season(ALL_NIGHTS, year=year).title,
    )
