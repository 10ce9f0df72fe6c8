"""The words that the player screen and the voice use for the state of the clock."""

from tourney.floor.figures.stakes import antes_only
from tourney.floor.model.structure import ANTE_NAMES, Level
from tourney.gui.player_screen.theme_files import Theme
from tourney.views.public_view import ClockFace, PublicView, Seated
from tourney.words import counted

LAST_MINUTE_S = 60
LONGEST_TABLE = 18


def in_last_minute(clock: ClockFace) -> bool:
    return clock.phase in ("running", "countdown") and 0 < clock.remaining_s <= LAST_MINUTE_S


def heading(clock: ClockFace) -> str:
    if clock.phase == "countdown":
        return "Starts in"
    if clock.phase == "finished":
        return "Finished"
    return "Break" if clock.level.is_break else f"Level {clock.number}"


def mood(clock: ClockFace, theme: Theme) -> str:
    """The colour that tells the state from across the room."""
    if in_last_minute(clock):
        return theme.urgent
    if clock.phase == "paused":
        return theme.attention
    return theme.rest if clock.level.is_break or clock.phase == "countdown" else theme.accent


def badge(view: PublicView) -> str:
    if view.clock.phase == "finished":
        return ""
    if view.hand_for_hand:
        return "Hand for hand"
    if view.last_hands is not None and view.chip_counts:
        return "End of the day"
    if view.last_hands is not None:
        return f"Last {counted(view.last_hands, 'hand')} of the day"
    stopped = {"paused": "Paused", "waiting": "Starting soon"}
    return stopped.get(view.clock.phase, "On the bubble" if view.on_bubble else "")


def game(level: Level) -> str:
    bets = f" · bets {level.big_blind:,} / {2 * level.big_blind:,}" if level.limit == "fixed_limit" else ""
    return level.game_text + bets


def what_follows(view: PublicView) -> str:
    clock = view.clock
    if clock.coming is None:
        return ""
    coming = view.stakes(clock.coming).brief
    if clock.coming.game_text != clock.level.game_text:
        coming += f" · {clock.coming.game_text}"
    return f"{clock.break_minutes}-minute break, then {coming}" if clock.break_minutes else coming


def table_name(table: str) -> str:
    """A long name is cut here, so that the seat after it never is."""
    if table.isdigit():
        return f"table {table}"
    return table if len(table) <= LONGEST_TABLE else table[: LONGEST_TABLE - 1].rstrip() + "…"


def destination(seated: Seated) -> str:
    return f"{table_name(seated.table)}, seat {seated.seat}"


def break_note(view: PublicView) -> str:
    """The break's own note, and the colour-up unless the note speaks of it."""
    note = view.clock.level.note
    told = "colour" in note.lower() or "color" in note.lower()
    return " · ".join(filter(None, (note, "" if told else view.colour_up)))


def chip_label(value: int) -> str:
    """`500`, `1K`, `2.5K`, `1M`."""
    for size, letter in ((10**9, "B"), (10**6, "M"), (1000, "K")):
        if value >= size and value % (size // 10) == 0:
            whole, tenths = divmod(value // (size // 10), 10)
            return f"{whole}.{tenths}{letter}" if tenths else f"{whole}{letter}"
    return f"{value:,}"


def spoken(view: PublicView) -> str:
    """What the voice says as a level or a break begins."""
    level = view.clock.level
    if level.is_break:
        return f"Break for {counted(level.minutes, 'minute')}."
    game_name = f" {level.game_text}." if view.names_the_game else ""
    if antes_only(level, view.draw_rules):
        return f"Level {view.clock.number}.{game_name} The ante is {level.ante_without_blinds}."
    ante = f" {ANTE_NAMES[level.ante_kind]} {level.ante}." if level.ante else ""
    return (
        f"Level {view.clock.number}.{game_name} Blinds are {level.small_blind} and {level.big_blind}.{ante}"
    )
