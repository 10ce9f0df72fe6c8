"""The words for tables, seats, buttons and hands."""

from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import TableLayout
from tourney.floor.narration.field import busted
from tourney.floor.narration.story import Story
from tourney.text import listed
from tourney.words import counted


def of_room(story: Story, lead: Event) -> str:
    match lead:
        case ev.BreakingOrderSet():
            order = listed((str(number or "the rest") for number in lead.tables), most=12)
            return f"Breaking order: {order or 'highest table first'}"
        case ev.ButtonPlaced():
            return (
                f"Button at {lead.table}-{lead.button}"
                if lead.button
                else f"Button at table {lead.table} not tracked"
            )
        case ev.HandDealt():
            return f"Hand {lead.hand.number} dealt at table {lead.table}"
        case ev.HandPlayed() if lead.number:
            return f"Hand {lead.number} at table {lead.table}: {_outcome(story, lead)}"
        case ev.HandPlayed():
            return f"Hand at table {lead.table}, button on seat {lead.positions.button}"
        case ev.PlayModeSet():
            how = {
                "off": "plays without the app",
                "real": "plays real cards in the app",
                "dealt": "is dealt by the app",
            }
            return f"Table {lead.table} {how[lead.mode]}"
        case ev.MovesDismissed():
            return "Moves cleared"
    return _seating(story)


def _seating(story: Story) -> str:
    seated = story.every(ev.Seated)
    if any(event.draw for event in seated):
        return "Seat draw"
    moved = len({entry for event in seated for entry in event.seats})
    if closed := [
        str(event.layout.number) for event in story.every(ev.TableLaidOut) if not event.layout.open
    ]:
        if any(not event.last_hand for event in story.every(ev.ButtonPlaced)):
            return "Final table"
        return f"Table{'s' * (len(closed) > 1)} {listed(closed)} " + (
            f"broken, {moved} moved" if moved else "closed"
        )
    if story.chosen_seats():
        moves = listed(f"{story.name(entry)} to {seat}" for entry, seat in seated[0].seats.items())
        return f"{'Pinned' if story.every(ev.Marked) else 'Moved'} {moves}"
    if laid_out := story.every(ev.TableLaidOut):
        return _layout(story, laid_out[0].layout)
    return f"{counted(moved, 'player')} {'seated' if story.before.unseated else 'moved'}"


def _layout(story: Story, new: TableLayout) -> str:
    table = story.before.tables.get(new.number)
    old = table.layout if table else TableLayout(new.number, story.before.settings.seats, open=False)
    if old.name != new.name:
        return f"Table {new.number} named {new.name}" if new.name else f"Table {new.number} has no name"
    if old.size != new.size and (old.open or not story.before.drawn):
        return f"Table {new.number} has {new.size} seats"
    for seat in set(old.dead) ^ set(new.dead):
        return f"Seat {new.number}-{seat} {'out of' if seat in new.dead else 'back in'} use"
    return f"Table {new.number} opened"


def _outcome(story: Story, hand: ev.HandPlayed) -> str:
    busts = [bust for event in story.every(ev.Busted) for bust in event.busts]
    if busts := [bust for bust in busts if bust.entry in hand.changes]:
        return busted(story, busts)
    gains = listed(f"{story.name(e)} {chips:+,}" for e, chips in hand.changes.items() if chips > 0)
    return gains or (f"{hand.carried:,} carried over" if hand.carried else "no chips changed hands")
