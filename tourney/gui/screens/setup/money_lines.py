"""The lines about money, which a new night and Rules and prices share."""

import tkinter as tk

from tourney.club.club import Club
from tourney.club.payout_tables import GENERATOR, STANDARD, shares_text, usual_shares
from tourney.floor.figures.cutoffs import cutoff
from tourney.floor.figures.pool import deduction_text
from tourney.floor.model.settings import Settings, Setup
from tourney.gui.screens.setup.controls import Controls, Line
from tourney.gui.screens.setup.typed_settings import OWN
from tourney.money.amounts import format_amount
from tourney.text import _, listed, ngettext

_COMMON_CURRENCIES = "AUD BRL CAD CHF CZK DKK EUR GBP INR JPY MXN NOK NZD PHP PLN SEK USD VND ZAR"
_MOST_PLACES_OFFERED = 8
BRING_PRIZES = "\0bring prizes"
"""Not an answer: choosing it asks for the club's own table."""


class MoneyLines:
    def __init__(self, parent: tk.Misc, controls: Controls, club: Club) -> None:
        self._controls = controls
        self._buy_in, self._rebuy, self._addon, self._bounty = (Line(parent, controls) for _n in range(4))
        self._club = club
        self._currencies: dict[str, str] = {}
        if not club.tournaments(most=1):  # the first night fixes the club's currency
            self._currencies = {code: code for code in (club.currency, *_COMMON_CURRENCIES.split())}

    def show(self, setup: Setup) -> None:
        self._say_buy_in(setup.settings)
        self._say_rebuys(setup.settings)
        self._say_addon(setup)
        self._say_bounties(setup.settings)

    def _say_buy_in(self, settings: Settings) -> None:
        line, currency = self._buy_in, settings.currency
        if self._currencies:
            currency = line.choice("currency", self._currencies)
        way, ways = self._controls.text("prizes"), _ways_to_pay(self._club)
        if BRING_PRIZES in self._controls.commands:
            ways[BRING_PRIZES] = _("a prize table of our own…")
        if way not in ways or ("payouts" in self._controls.typed and "prizes" not in self._controls.typed):
            way = OWN
        phrases = [
            _(
                "Buy-in {amount} {currency} paying {places}",
                amount=line.entry("buy_in"),
                currency=currency,
                places=line.choice("prizes", ways, way),
            )
        ]
        if settings.tickets_for:
            phrases = [
                _("Buy-in {amount} {currency} paying seats", amount=line.entry("buy_in"), currency=currency)
            ]
        elif way == OWN:
            phrases.append(_("in per cent: {shares}", shares=line.entry("payouts", 120, "50, 30, 20")))
        entry = settings.price("entry")
        if entry.total != entry.pool:
            total = format_amount(entry.total, settings.currency)
            phrases.append(_("({total} in all, with what is on top)", total=total))
        line.say(*phrases)

    def _say_rebuys(self, settings: Settings) -> None:
        line = self._rebuy
        rebuys = line.tick("rebuy", _("Rebuys"))
        if not settings.rebuy.on:
            line.say(rebuys)
            return
        most = {"": _("any number")}
        for count in sorted({1, 2, 3, settings.rebuy.max or 1}):
            most[str(count)] = ngettext("{count} each", "{count} each", count)
        line.say(
            _(
                "{rebuys} {how_many} at {price} for the first {minutes} minutes",
                rebuys=rebuys,
                how_many=line.choice("rebuy.max", most),
                price=line.entry("rebuy.price"),
                minutes=line.entry("rebuy.until_minute"),
            )
        )

    def _say_addon(self, setup: Setup) -> None:
        line = self._addon
        addon = line.tick("addon", _("Add-on"))
        if not setup.settings.addon.on:
            line.say(addon)
            return
        price, chips = line.entry("addon.price"), line.entry("addon.chips", 76)
        end = cutoff(setup.settings, setup.levels, "addon")
        breaks = [row for row, level in enumerate(setup.levels) if level.is_break]
        if breaks[:1] == [end.row]:
            text = _(
                "{addon} {price} for {chips} chips, at the first break", addon=addon, price=price, chips=chips
            )
        else:
            text = _(
                "{addon} {price} for {chips} chips, in the first {minutes} minutes",
                addon=addon,
                price=price,
                chips=chips,
                minutes=end.minute,
            )
        line.say(text)

    def _say_bounties(self, settings: Settings) -> None:
        line = self._bounty
        bounties = line.tick("bounties", _("Bounties"))
        if self._controls.text("bounties") != "yes":
            line.say(bounties)
            return
        kinds = {
            "fixed": _("won whole (fixed)"),
            "progressive": _("half won, half added (progressive)"),
            "mystery": _("drawn from envelopes (mystery)"),
        }
        phrases = [
            _(
                "{bounties} {amount} on top for each head, {kind}",
                bounties=bounties,
                amount=line.entry("bounty"),
                kind=line.choice("bounty_kind", kinds),
            )
        ]
        if settings.rebuy.on:
            phrases.append(
                _("Bounty on top of a rebuy: {amount}", amount=line.entry("rebuy.bounty", hint="0"))
            )
        if settings.bounty_kind == "mystery":
            phrases.append(_("Envelopes: {amounts}", amounts=line.entry("envelopes", 150, "100, 50, 20 x5")))
        line.say(*phrases)


def costs_text(settings: Settings) -> str:
    """What a player pays in all, and where it goes."""

    def money(amount: int) -> str:
        return format_amount(amount, settings.currency)

    entry = settings.price("entry")
    parts = [_("{amount} for the prizes", amount=money(entry.pool))]
    if entry.bounty:
        parts.append(_("{amount} as a bounty", amount=money(entry.bounty)))
    if entry.fee:
        parts.append(_("{amount} as a fee", amount=money(entry.fee)))
    for name, amount in entry.deductions:
        parts.append(_("{amount} for {cause}", amount=money(amount), cause=deduction_text(name)))
    if len(parts) == 1:
        said = [_("Each player pays {total}, all for the prizes.", total=money(entry.total))]
    else:
        said = [_("Each player pays {total}: {parts}.", total=money(entry.total), parts=listed(parts))]
    if settings.has_guest_price:
        said.append(_("A guest pays {price}.", price=money(settings.price("entry", "guest").total)))
    if settings.rebuy.on:
        price, chips = money(settings.price("rebuy").total), settings.chips_for("rebuy")
        said.append(_("A rebuy is {price} for {chips} in chips.", price=price, chips=chips))
        if entry.bounty and not settings.price("rebuy").bounty:
            said.append(_("It has no bounty, so knocking out someone who rebuys pays nothing."))
    addon = settings.price("addon")
    if settings.addon.on and addon.total != addon.pool:
        said.append(_("An add-on is {price} in all.", price=money(addon.total)))
    if settings.reentry.on:
        said.append(_("A re-entry is {price}.", price=money(settings.price("reentry").total)))
    if settings.added:
        said.append(_("The house or a sponsor adds {amount}.", amount=money(settings.added)))
    return " ".join(said)


def _ways_to_pay(club: Club) -> dict[str, str]:
    """By the text that `read_plan` reads."""
    ways = {STANDARD: _("more places as more play"), "100": _("the winner only")}
    for places in range(2, _MOST_PLACES_OFFERED + 1):
        ways[shares_text(usual_shares(places))] = ngettext("{count} place", "{count} places", places)
    ways |= {name: name for name in club.payout_tables.all()}
    return ways | {GENERATOR: _("a share of a big field"), OWN: _("my own split")}
