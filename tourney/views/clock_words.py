"""The clock in words, for the player screen, its voice and the phones."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tourney.floor.figures.in_force import NextGame
from tourney.floor.figures.stakes import Stakes, antes_only, stakes
from tourney.floor.model.mixed import in_rotation
from tourney.floor.model.structure import ANTE_NAMES, Level, Variant
from tourney.text import Message, _, decimal_text, ngettext, number_text, pgettext
from tourney.text.dates import time_of_day

if TYPE_CHECKING:
    from tourney.views.public_clock import ClockFace, Phase
    from tourney.views.public_records import PublicView

LAST_MINUTE_S = 60
ON_A_BREAK = Message("On a break")
# Translators: the time of day follows.
CARDS_IN_THE_AIR = Message("Cards in the air at")
BLINDS_HOLD = Message("Last level: these blinds hold")


def joined(*phrases: str) -> str:
    """Those that are not empty, side by side."""
    return " · ".join(phrase for phrase in phrases if phrase)


def counts_hands(clock: ClockFace) -> bool:
    """Whether hands stand in the place of the time."""
    return clock.hands_left is not None and clock.phase != "countdown"


def hands_text(hands: int) -> str:
    return ngettext("{count} hand", "{count} hands", hands)


def length_text(level: Level) -> str:
    if level.hands:
        return hands_text(level.hands)
    return ngettext("{count} min", "{count} min", level.minutes)


def next_game_text(coming: NextGame | None) -> str:
    if coming is None:
        return ""
    return ngettext(
        "{game} after {count} more hand",
        "{game} after {count} more hands",
        coming.hands,
        game=coming.game.text,
    )


def in_last_minute(clock: ClockFace) -> bool:
    if counts_hands(clock):
        return False
    return clock.phase in ("running", "countdown") and 0 < clock.remaining_s <= LAST_MINUTE_S


def blinds_hold(clock: ClockFace) -> bool:
    """The last level has run out, and play goes on."""
    under_way = clock.phase in ("running", "paused")
    return under_way and clock.coming is None and not clock.remaining_s and not counts_hands(clock)


def level_title(level: Level, number: int) -> str:
    if level.is_break:
        return _("Break")
    return _("Level {number}", number=number)


def phase_title(phase: Phase) -> str:
    """What stands in the place of the level's title, if anything does."""
    if phase == "countdown":
        # Translators: the time until the start follows.
        return _("Starts in")
    if phase == "finished":
        return _("Finished")
    return ""


def heading(clock: ClockFace) -> str:
    return phase_title(clock.phase) or level_title(clock.level, clock.number)


def why_stopped(clock: ClockFace) -> str:
    if clock.phase == "paused" and clock.back_at:
        return _("Paused · back at {time}", time=time_of_day(clock.back_at))
    if clock.phase == "paused":
        return _("Paused")
    if clock.phase == "waiting":
        return _("Starting soon")
    return ""


def badge(view: PublicView) -> str:
    """The one thing about the state of play that goes beside the heading."""
    if view.clock.phase == "finished":
        return ""
    if view.hand_for_hand:
        return _("Hand for hand")
    if view.last_hands is not None and view.chip_counts:
        return _("End of the day")
    if view.last_hands is not None:
        return ngettext("Last {count} hand of the day", "Last {count} hands of the day", view.last_hands)
    if view.on_bubble and not why_stopped(view.clock):
        return _("On the bubble")
    return why_stopped(view.clock)


def game(level: Level) -> str:
    if level.limit != "fixed_limit" or not level.big_blind:
        return level.game_text
    return joined(level.game_text, _("bets {small} / {big}", small=level.bets[0], big=level.bets[1]))


def with_bets(level: Level, draw_rules: str) -> str:
    """The stakes in brief. Every limit game begins with its bets, as stud does."""
    forced = stakes(level, draw_rules)
    if level.limit != "fixed_limit" or not level.big_blind or antes_only(level, draw_rules):
        return forced.brief
    bets = _("Bets {amounts}", amounts=level.bets_text)
    return joined(bets, _("blinds {amounts}", amounts=level.blinds), forced.aside)


def in_any_game(level: Level, games: tuple[Variant, ...]) -> Stakes:
    """A level in a list, where these games take turns in it."""
    forced, limit_game = stakes(level), next((game for game in games if game.has_bets), None)
    if limit_game is None or not level.big_blind:
        return forced
    [in_limit] = in_rotation((level,), games, limit_game, ())
    bets = _("limit games: bets {amounts}", amounts=in_limit.bets_text)
    return forced._replace(aside=joined(forced.aside, bets))


def next_label() -> str:
    return pgettext("before the next level's blinds", "Next")


def what_follows(level: Level, coming: Level | None, break_minutes: int, draw_rules: str) -> str:
    if coming is None:
        return _("Last level")
    blinds = stakes(coming, draw_rules).brief
    if coming.variant != level.variant:
        blinds = joined(blinds, coming.game_text)
    if not break_minutes:
        return blinds
    return ngettext(
        "{count}-minute break, then {blinds}",
        "{count}-minute break, then {blinds}",
        break_minutes,
        blinds=blinds,
    )


def after_the_break(number: int) -> str:
    return _("Next: level {number}", number=number)


def back_at(clock: ClockFace) -> str:
    if clock.ends_at and clock.coming:
        return _("Back at {time}", time=time_of_day(clock.ends_at))
    return str(ON_A_BREAK)


def break_note(view: PublicView) -> str:
    """The break's own note, and the colour-up unless the note speaks of it."""
    note = view.clock.level.note_text
    if "colour" in note.lower() or "color" in note.lower():
        return note
    return joined(note, view.colour_up)


def clock_called(name: str) -> str:
    if name:
        return _("Clock called on {name}", name=name)
    return _("Clock called")


def chip_label(value: int) -> str:
    """`500`, `1K`, `2.5K`, `1M`."""
    if _is_round(value, 10**9):
        return pgettext("billions, on a chip", "{number}B", number=_in_units(value, 10**9))
    if _is_round(value, 10**6):
        return pgettext("millions, on a chip", "{number}M", number=_in_units(value, 10**6))
    if _is_round(value, 1000):
        return pgettext("thousands, on a chip", "{number}K", number=_in_units(value, 1000))
    return number_text(value)


def _is_round(value: int, unit: int) -> bool:
    return value >= unit and value % (unit // 10) == 0


def _in_units(value: int, unit: int) -> str:
    return decimal_text(value / unit, 1, trim=True)


def spoken(view: PublicView) -> str:
    """What the voice says as a level or a break begins. Numbers are not grouped, which voices misread."""
    level = view.clock.level
    if level.is_break:
        return ngettext("Break for {count} minute.", "Break for {count} minutes.", level.minutes)
    sentences = [f"{level_title(level, view.clock.number)}."]
    if view.names_the_game:
        sentences.append(f"{level.game_text}.")
    if antes_only(level, view.draw_rules):
        sentences.append(_("The ante is {ante}.", ante=str(level.ante_without_blinds)))
        return " ".join(sentences)
    if level.big_blind:
        small, big = str(level.small_blind), str(level.big_blind)
        sentences.append(_("Blinds are {small} and {big}.", small=small, big=big))
    elif level.button_blind:
        sentences.append(_("The button blind is {chips}.", chips=str(level.button_blind)))
    else:
        sentences.append(_("Bets are {small} and {big}.", small=str(level.bets[0]), big=str(level.bets[1])))
    if level.bring_in:
        sentences.append(_("The bring-in is {chips}.", chips=str(level.bring_in)))
    if level.ante:
        sentences.append(f"{ANTE_NAMES[level.ante_kind]} {level.ante}.")
    return " ".join(sentences)
