"""What anyone may know of a tournament: the one source for the player screen and the phones."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from tourney.club.club import club_of
from tourney.club.own_rules import own_rules
from tourney.club.proposed_deal import proposed
from tourney.club.standings import public_standings
from tourney.club.tournament import Tournament
from tourney.floor.actions.seating import has_one_table
from tourney.floor.figures.bounties import bounties, sealed_envelopes
from tourney.floor.figures.places import knockouts
from tourney.floor.figures.pool import chips_in_play, on_the_bubble, pool
from tourney.floor.model.chips import ColourUp
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State
from tourney.planning.colouring_up import chips_on_the_table, colour_up_due
from tourney.text import _
from tourney.text.alphabets import name_order
from tourney.views.bracket import ROWS_ON_TV, matches_now, pages
from tourney.views.flight_words import going_on
from tourney.views.house_rules import addon_offer, house_rules
from tourney.views.moments import latest_moment
from tourney.views.money_words import deduction_totals
from tourney.views.public_clock import clock_face
from tourney.views.public_prizes import deal_shares, finishers, shown_prizes, with_deal
from tourney.views.public_records import (
    ChipFace,
    LeagueLine,
    PublicView,
    Seated,
    Tally,
)


def public_view(tournament: Tournament) -> PublicView:
    """Its cost grows with the field, so keep it between changes and levels, and renew only `clock`."""
    league, lines = public_standings(club_of(tournament), tournament)
    standings = tuple(LeagueLine(*line) for line in lines)
    view = replace(view_of(tournament.state, tournament.club.now()), league=league, standings=standings)
    view = replace(view, rules=(*view.rules, *((rule, "") for rule in own_rules(club_of(tournament)))))
    proposal = proposed(tournament)
    if proposal:
        shares = deal_shares(tournament.state, dict(proposal.amounts), proposal.held_back)
        return replace(view, deal=shares, deal_proposed=True)
    return view


def view_of(state: State, now: int) -> PublicView:
    totals = pool(state)
    view = PublicView(
        name=state.name,
        clock=clock_face(state, now),
        levels=state.levels,
        entries=len(state.entries),
        players_left=len(state.playing),
        rebuys=totals.rebuys,
        addons=totals.addons,
        chips_in_play=chips_in_play(state),
        prize_pool=state.money(totals.prize_pool) if totals.prize_pool else "",
        prizes=shown_prizes(state),
        deductions=deduction_totals(state),
        on_bubble=on_the_bubble(state),
        hand_for_hand=state.hand_for_hand is not None,
        last_hands=state.last_hands,
        announcement=state.announcement,
        knockouts=_ranked((state.player_name(player), hits) for player, hits in knockouts(state).items()),
        chip_counts=_ranked(_counted_stacks(state)),
        results=finishers(state),
        chips=tuple(ChipFace(chip.value, chip.colour) for chip in chips_on_the_table(state)),
        draw_rules=state.settings.draw_rules,
        layout=state.settings.layout,
        rules=house_rules(state),
        bracket=pages(state, ROWS_ON_TV),
        matches=matches_now(state),
        addon_offer=addon_offer(state, now),
        moment=latest_moment(state),
    )
    view = with_deal(_with_bounties(view, state), state)
    if state.bagged:
        view = replace(view, going_on=going_on(state), results=())
    colour_up = colour_up_due(state, now)
    if colour_up:
        view = replace(view, colour_up=colour_up.swap_text, odd_chips=_odd_chips(state, colour_up))
    if state.finished:
        return view
    return _with_seats(view, state)


def _with_bounties(view: PublicView, state: State) -> PublicView:
    left = bounties(state).left
    if not left:
        return view
    if state.settings.bounty_kind == "mystery":
        sealed = Counter(sealed_envelopes(state)).items()
        view = replace(view, envelopes=tuple((state.money(amount), count) for amount, count in sealed))
    return replace(view, bounties_left=state.money(left))


def _with_seats(view: PublicView, state: State) -> PublicView:
    moves = [move for move in state.moves.values() if state.seats.get(move.entry) == move.to]
    if not state.settings.counts_only:
        view = replace(view, still_in=tuple(sorted(map(state.name_of, state.playing), key=name_order)))
    if state.drawn:
        view = replace(view, waiting=tuple(map(state.name_of, state.unseated)))
    seats = {move.entry: move.to for move in moves}
    staying = {}
    if has_one_table(state) and any(move.origin and move.origin.table != move.to.table for move in moves):
        # At a final table everyone looks for their name, also those who drew the seat that they had.
        staying = {entry: seat for entry, seat in state.seats.items() if entry not in seats}
    return replace(
        view,
        one_table=has_one_table(state),
        seating=_seated(state, state.seats.items()),
        moves=_seated(state, (seats | staying).items()),
        staying=frozenset(map(state.name_of, staying)),
        newcomers=frozenset(state.name_of(move.entry) for move in moves if move.origin is None),
    )


def _odd_chips(state: State, up: ColourUp) -> str:
    if state.settings.rule_book == "home" or len(state.tables) <= 1:
        return _("Odd chips are rounded up to {chip}", chip=up.into)
    return _("Chip race for the {chip}s: one card per odd chip", chip=up.into)


def _seated(state: State, seats: Iterable[tuple[int, Seat]]) -> tuple[Seated, ...]:
    tables = {number: table.layout.name or str(number) for number, table in state.tables.items()}
    named = [Seated(state.name_of(entry), tables[seat.table], seat.number) for entry, seat in seats]
    return tuple(sorted(named, key=lambda seated: name_order(seated.name)))


def _counted_stacks(state: State) -> list[tuple[str, int]]:
    entries = (state.entries[entry] for entry in state.playing if state.bagged or not state.finished)
    return [(state.name_of(entry.id), entry.chips) for entry in entries if entry.counted]


def _ranked(counts: Iterable[tuple[str, int]]) -> tuple[Tally, ...]:
    """Most first; equal counts share a rank."""
    tallies: list[Tally] = []
    for rank, (name, count) in enumerate(sorted(counts, key=lambda each: (-each[1], name_order(each[0]))), 1):
        if tallies and tallies[-1].count == count:
            rank = tallies[-1].rank
        tallies.append(Tally(rank, name, count))
    return tuple(tallies)
