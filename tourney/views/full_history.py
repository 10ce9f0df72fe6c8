"""The history with everyone named. A line on screen says "and 14 more"; a record for disputes may not."""

from collections.abc import Iterator
from dataclasses import replace

from tourney.club.history_line import HistoryLine
from tourney.club.tournament import Tournament
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.store.tournaments import read_log
from tourney.text import number_text
from tourney.text.seats import seat_in_sentence


def full_history(tournament: Tournament) -> list[HistoryLine]:
    """Oldest first. Where an action's line leaves people out, a second line lists them all."""
    state, lines = tournament.state, {line.id: line for line in tournament.history()}
    names: dict[int, str] = {}
    full = []
    for row in read_log(tournament.club.file, tournament.id):
        names |= {e.entry: state.player_name(e.player) for e in row.events if isinstance(e, ev.Entered)}
        for merged in (event for event in row.events if isinstance(event, ev.Merged)):
            names |= {each.id: state.player_name(each.player) for each in merged.carried.entries}
        line = lines.get(row.id)
        if line:
            named = dict.fromkeys(each for event in row.events for each in _named(event, names, state))
            if any(name not in line.text for name, _detail in named):
                everyone = "; ".join(f"{name} {detail}".strip() for name, detail in named)
                line = replace(line, text=f"{line.text}\n{everyone}")
            full.append(line)
    return full


def _named(event: Event, names: dict[int, str], state: State) -> Iterator[tuple[str, str]]:
    if state.settings.counts_only:
        return
    match event:
        case ev.Bought():
            yield names[event.purchase.entry], ""
        case ev.Withdrew() | ev.Marked():
            yield names[event.entry], ""
        case ev.Busted():
            yield from ((names[bust.entry], "") for bust in event.busts)
        case ev.Seated():
            # The tables of that moment are not at hand, so the table is named if the night had several.
            for entry, seat in event.seats.items():
                table = ""
                if len(state.tables) > 1:
                    table = str(seat.table)
                yield names[entry], seat_in_sentence(table, seat.number)
        case ev.Counted():
            yield from ((names[entry], number_text(chips)) for entry, chips in event.stacks.items())
        case ev.Paid() if event.payment.winnings:
            yield state.player_name(event.payment.player), state.money(event.payment.amount)
