"""The words for the clock, the settings and the floor's calls."""

from msgspec.structs import replace

from tourney.floor.figures.pool import prizes
from tourney.floor.figures.stakes import stakes
from tourney.floor.model import events as ev
from tourney.floor.model.clock import read
from tourney.floor.model.events import Event
from tourney.floor.model.settings import Offer
from tourney.floor.model.structure import Structure, level_numbers
from tourney.floor.narration.story import Story
from tourney.text import listed
from tourney.text.dates import clock_text, time_of_day
from tourney.words import counted

_AMOUNTS = ("buy_in", "fee", "bounty", "guarantee", "added", "round_to")


def of_clock(story: Story, lead: Event) -> str:
    reading = read(story.after, story.at)
    left = clock_text(reading.remaining_s)
    match lead:
        case ev.Paused() | ev.Resumed():
            return f"{type(lead).__name__} at {left}"
        case ev.TimeAdded() if story.every(ev.HandForHand):
            return f"Next hand, {left} on the clock"
        case ev.TimeAdded() | ev.ClockSet() if reading.row == read(story.before, story.at).row:
            return f"Clock set to {left}"
        case ev.TimeAdded() | ev.ClockSet():
            forced = stakes(reading.level, story.after.settings.draw_rules)
            return "Break" if reading.on_break else f"Level {reading.number}: {forced.posted}"
        case ev.StartPlanned():
            return f"Start set for {time_of_day(lead.time)}" if lead.time else "Countdown called off"
        case ev.SystemClockMoved():
            return "The computer's time was changed; the level keeps its length"
        case ev.StructureChanged():
            return _structure(story.before.levels, lead.levels)
    return ""


def _structure(old: Structure, new: Structure) -> str:
    if [level.id for level in old] != [level.id for level in new]:
        return f"Structure changed: {counted(level_numbers(new)[-1], 'level')}"
    changed = [(n, was, now) for n, was, now in zip(level_numbers(new), old, new, strict=True) if was != now]
    number, _, first = changed[0]
    where = f"{'the break after ' * first.is_break}level {number}"
    if len(changed) > 1:
        where = f"{len(changed):,} rows from {where} on"
    lengths = {now.minutes for _, _, now in changed}
    if len(lengths) == 1 and all(replace(was, minutes=now.minutes) == now for _, was, now in changed):
        return f"Changed {where} to {counted(first.minutes, 'minute')}"
    return f"Changed {where}"


def of_event(story: Story, lead: Event) -> str:
    match lead:
        case ev.Renamed():
            return f"Renamed to {lead.name}"
        case ev.SettingsChanged() if (
            not story.every(ev.TableLaidOut) or story.before.settings.seats != lead.settings.seats
        ):
            return _settings(story)
        case ev.ColouredUp():
            chips = (
                f"Coloured up the {listed(f'{v:,}s' for v in lead.values)}" if lead.values else "Corrected"
            )
            return f"{chips}, {lead.change:+,} chips" if lead.change else chips
        case ev.HandForHand():
            return "Hand-for-hand" if lead.on else "Hand-for-hand over"
        case ev.ClockCalled():
            return (
                f"Clock called on {story.name(lead.entry)}" if lead.entry else "Clock on a player called off"
            )
        case ev.DayEnded():
            return f"Day {story.after.day} ends"
        case ev.Announced():
            return f"Announced: {lead.text}" if lead.text else "Announcement taken down"
    return ""


def _settings(story: Story) -> str:
    old, new = story.before.settings, story.after.settings
    if bool(old.payouts.locked) != bool(new.payouts.locked):
        return "Prizes locked" if new.payouts.locked else "Prizes unlocked"
    changed = [name for name in new.__struct_fields__ if getattr(old, name) != getattr(new, name)]
    if not changed:
        return "That price no longer follows the buy-in"
    if changed == ["payouts"] and prizes(story.after):
        return "Prizes: " + listed(story.after.money(prize.amount) for prize in prizes(story.after))
    return "Changed " + listed(_setting(story, name, getattr(new, name)) for name in changed)


def _setting(story: Story, name: str, value: object) -> str:
    words = {"buy_in": "buy-in", "addon": "add-on", "reentry": "re-entry"}.get(name, name.replace("_", " "))
    match value:
        case bool():
            return f"{words} to {'yes' if value else 'no'}"
        case int():
            return f"{words} to {story.after.money(value) if name in _AMOUNTS else f'{value:,}'}"
        case str() if value:
            return f"{words} to {value}"
        case Offer():
            return f"the {words} terms" if value.on else f"to no {words}"
    return words
