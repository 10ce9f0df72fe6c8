"""The director's actions on the tournament as a whole: its name, its settings and what the room is told."""

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import clock_actions, repricing, seating
from tourney.floor.actions.action import Context, Draft
from tourney.floor.figures.bounties import bounties
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.settings import Settings, Setup
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import Money, Player, list_of, phrase
from tourney.text import _
from tourney.text.names import clean_name, tidy

LONGEST_ANNOUNCEMENT = 240


def rename(state: State, ctx: Context, name: str) -> list[Event]:
    name = clean_name(name)
    if name == state.name:
        return []
    return [ev.Renamed(name)]


def change_settings(state: State, ctx: Context, settings: Settings, reprice: bool = False) -> list[Event]:
    """What was sold keeps its price, unless `reprice`. A new way of paying out unlocks the prizes."""
    old = state.settings
    if settings.currency != old.currency:
        raise Refused(
            _("This tournament is in {currency}, and its currency cannot change.", currency=old.currency)
        )
    if settings.counts_only != old.counts_only and state.entries:
        raise Refused(
            _("Playing without names (counts-only) can be switched only before anyone has registered.")
        )
    if old.tickets_for and settings.link == old.link and not settings.payouts.seat_value:
        raise Refused(
            _(
                "A satellite for {event} pays seats; change its kind of event first.",
                event=old.tickets_for.name,
            )
        )
    if old.payouts.locked and replace(settings.payouts, locked=()) != replace(old.payouts, locked=()):
        ctx.house_rule(state, phrase("rule.prizes_locked"))
        settings = replace(settings, payouts=replace(settings.payouts, locked=()))
    draft = Draft(state, ctx)
    if settings != old or settings.preset.amounts != old.preset.amounts:
        draft.add([ev.SettingsChanged(settings)])
    if settings.bounty_kind == "mystery" and old.bounty_kind != "mystery":
        draft.add(_as_envelopes(state))
    _check_bounties_kept(state, draft.state, ctx)
    if reprice and repricing.is_needed(draft.state):
        draft.add(repricing.reprice(draft.state, ctx))
    if settings.seats != old.seats:
        draft.add(_usual_tables_resized(draft.state, old.seats))
    return draft.events + seating.seat_waiting(draft.state, ctx)


def change_setup(state: State, ctx: Context, setup: Setup) -> list[Event]:
    """The levels and the settings, as one action."""
    draft = Draft(state, ctx).add(clock_actions.edit_structure(state, ctx, setup.levels))
    return draft.events + change_settings(draft.state, ctx, setup.settings)


def announce(state: State, ctx: Context, text: str) -> list[Event]:
    """Shown to the room until it is replaced; an empty text takes it down."""
    text = tidy(text)
    if len(text) > LONGEST_ANNOUNCEMENT:
        raise Refused(_("An announcement can have {most} letters at most.", most=LONGEST_ANNOUNCEMENT))
    if text == state.announcement:
        return []
    return [ev.Announced(text)]


def _as_envelopes(state: State) -> list[Event]:
    """The knockouts so far drew no envelope, so each is given one that holds what it paid."""
    paid = bounties(state).paid_for
    busts = tuple(
        replace(bust, envelope=paid[bust.id]) for bust in state.busts if bust.by and bust.id in paid
    )
    if not busts:
        return []
    return [ev.BustsCorrected(busts)]


def _check_bounties_kept(before: State, after: State, ctx: Context) -> None:
    """Bounties are worked out from the first bust on, so a new rule for them reaches back."""
    was, now = bounties(before).won, bounties(after).won
    changes = [
        phrase(
            "rule.bounties_won.change",
            name=Player(player),
            before=Money(was.get(player, 0)),
            after=Money(now.get(player, 0)),
        )
        for player in was | now
        if was.get(player, 0) != now.get(player, 0)
    ]
    if changes:
        ctx.house_rule(before, phrase("rule.bounties_won", changes=list_of(changes, most=3)))


def _usual_tables_resized(state: State, usual: int) -> list[Event]:
    """A table keeps its old size for as long as someone sits in a chair that the new size lacks."""
    size = state.settings.seats
    return [
        ev.TableLaidOut(table.layout.resized(size))
        for table in state.tables.values()
        if table.layout.size == usual and max(table.players, default=0) <= size
    ]
