"""The structure sheet: all that a player wants to know before sitting down."""

from itertools import chain

from tourney.errors import Refused
from tourney.floor.model.chips import colour_ups, starting_chips
from tourney.floor.model.state import State
from tourney.floor.model.structure import level_numbers
from tourney.planning.chip_case import stack_make_up
from tourney.planning.colouring_up import chip_levels
from tourney.planning.game_names import rotation_text
from tourney.planning.outlook import outlook
from tourney.planning.tonight import forecast_caveat
from tourney.sheets.blocks import Beside, Figures, Heading, Text
from tourney.sheets.chip_legend import legend
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.phrases import count_cell, joined
from tourney.sheets.prices import price_list
from tourney.sheets.rotation_stakes import other_stakes
from tourney.sheets.schedule import Schedule, Slot, ante_column, elapsed_text, game_column, games, schedule
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import _, decimal_text, ngettext, number_text, pgettext
from tourney.text.dates import time_of_day
from tourney.views.flight_words import day_ends, flight_rules

_MOST_ROWS_ON_A_PAGE = 46


def structure(job: Job) -> Sheet:
    state = job.state
    plan = schedule(state, job.now)
    finish, finish_range = _finish(job, plan)
    prices, chips, levels = price_list(state, plan), _chips(state), _levels(state, plan)
    blocks: list[Block] = [_headlines(job, plan, finish)]
    heading = []
    if chips:
        heading.append(Heading(_("Starting chips")))
    if _leaves_room_beside(plan):
        blocks.append(Beside([[levels], [*chain(*prices), *heading, *chips]], shares=(69, 31)))
    else:
        blocks += [Beside(prices), *heading, Beside([[chip] for chip in chips], across=4), levels]
    if finish_range:
        finish_range = joined(finish_range, forecast_caveat(state), by=" ")
    blocks.append(
        Text(joined(_format(state), flight_rules(state), finish_range, plan.basis, by=" "), 0.85, quiet=True)
    )
    sections, by_game = [Section(_("Structure"), blocks, one_page=True)], other_stakes(state)
    if by_game:
        sections.append(Section(_("Structure"), by_game, one_page=True))
    return Sheet(*sections, notes=plan.notes)


def _leaves_room_beside(plan: Schedule) -> bool:
    """Games, bets and notes need the page's whole width, and a long table needs to run over pages."""
    played = [slot for slot in plan.slots if not slot.level.is_break]
    wide = len(games(plan.levels)) > 1 or any(slot.bets_text or slot.level.note_text for slot in played)
    return not wide and len(plan.slots) <= _MOST_ROWS_ON_A_PAGE


def _headlines(job: Job, plan: Schedule, finish: tuple[str, str]) -> Figures:
    state, settings = job.state, job.state.settings
    figures = [
        (_("Buy-in"), job.money(settings.price("entry").total)),
        (_("Starting stack"), number_text(settings.stack)),
        (_("Guaranteed"), job.money_cell(settings.guarantee)),
        (pgettext("money", "Added"), job.money_cell(settings.added)),
    ]
    start = state.started_at or plan.slots[0].begins
    if state.entered_afterwards:
        start = None
    if start and state.started:
        figures.append((_("Started"), time_of_day(start)))
    elif start and not plan.guessed:
        figures.append((pgettext("time of day", "Start"), time_of_day(start)))
    return Figures([*figures, finish])


def _finish(job: Job, plan: Schedule) -> tuple[tuple[str, str], str]:
    """The headline, and a sentence on its range. Both are lengths where a time of day would mislead."""
    state = job.state
    if state.finished_at:
        return (_("Finished"), time_of_day(state.finished_at)), ""
    view = outlook(state, job.now)
    if view is None or state.settings.flight_of or len(state.settings.day_ends) >= state.day:
        return ("", ""), ""
    if not plan.guessed and view.ends_within_a_day:
        sentence = ngettext(
            "With {count} player, it will probably end from {times}.",
            "With {count} players, it will probably end from {times}.",
            view.players,
            times=view.range_text,
        )
        return (_("Likely finish"), time_of_day(view.likely)), sentence
    sentence = ngettext(
        "With {count} player, it will probably last from {shortest} to {longest}.",
        "With {count} players, it will probably last from {shortest} to {longest}.",
        view.players,
        shortest=_length(view.minutes.early),
        longest=_length(view.minutes.late),
    )
    return (_("Likely length"), _length(view.minutes.likely)), sentence


def _length(minutes: int) -> str:
    return _("{hours} h {minutes}", hours=str(minutes // 60), minutes=f"{minutes % 60:02}")


def _levels(state: State, plan: Schedule) -> SheetTable:
    ante_title, antes = ante_column(plan.levels)
    depth_title = _("Start stack\nin big blinds")
    if all(level.is_stud or level.is_break for level in plan.levels):
        depth_title = _("Start stack\nin small bets")
    columns = [
        Column(_("Level"), "right", bold=True),
        Column(_("Starts"), "right", optional=True),
        Column(_("Elapsed"), "right"),
        Column(pgettext("minutes", "Min"), "right"),
        Column(_("Hands"), "right", optional=True),
        Column(_("Blinds"), "right", bold=True, optional=True),
        Column(ante_title, "right", optional=True),
        Column(_("Button blind"), "right", optional=True),
        Column(_("Bring-in"), "right", optional=True),
        Column(_("Bets"), "right", optional=True),
        Column(depth_title, "right"),
        Column(_("Game"), optional=True),
        Column(_("Note"), grow=1, optional=True),
    ]
    rows, last_of_day = [], day_ends(state)
    for slot, ante, game in zip(plan.slots, antes, game_column(plan.levels), strict=True):
        # The times of day run on through the night, so they say nothing of a later day.
        starts = slot.starts_text
        if any(day >= state.day and slot.number > level for level, day in last_of_day.items()):
            starts = ""
        rows.append(_row(slot, starts, ante, game, state.settings.stack))
        if slot.closes and not slot.level.is_break:
            rows.append(SheetRow(["", _("End of {purchases}", purchases=slot.closes)], "quiet"))
        if slot.number in last_of_day and not slot.level.is_break:
            rows.append(SheetRow(["", _("End of day {day}", day=last_of_day[slot.number])], "band"))
    return SheetTable(columns, rows)


def _row(slot: Slot, starts: str, ante: str, game: str, stack: int) -> SheetRow:
    level = slot.level
    times = [starts, elapsed_text(slot.minute), number_text(level.minutes)]
    if level.is_break:
        return SheetRow(["", *times, slot.break_text], "band")
    forced = [slot.blinds_text, ante, count_cell(level.button_blind), count_cell(level.bring_in)]
    stakes = [count_cell(level.hands), *forced, slot.bets_text]
    return SheetRow(
        [str(slot.number), *times, *stakes, _big_blinds(stack, level.unit), game, level.note_text]
    )


def _big_blinds(stack: int, big_blind: int) -> str:
    """Rounded down."""
    if stack >= 10 * big_blind:
        return number_text(stack // big_blind)
    if stack < big_blind:
        return "<1"
    tenths = 10 * stack // big_blind
    return decimal_text(tenths / 10, 1, trim=True)


def _chips(state: State) -> list[Block]:
    settings, levels = state.settings, chip_levels(state)
    if not settings.chips:
        return []
    try:
        players = max(len(state.latest), settings.expected_players or 1)
        pile = dict(stack_make_up(settings.chips, settings.stack, players, levels))
    except Refused:
        pile = {}
    numbers = level_numbers(levels)
    until = {value: numbers[up.row] for up in colour_ups(settings.chips, levels) for value in up.values}
    in_play = starting_chips(settings.chips, levels)
    blocks: list[Block] = []
    for chip in settings.chips:
        if chip not in pile and chip not in in_play:
            continue
        caption = []
        if chip in pile:
            # Translators: how many chips of one colour each player starts with.
            caption.append(_("{number} each", number=pile[chip]))
        elif pile:
            caption.append(pgettext("a chip that nobody starts with", "later"))
        if chip.value in until:
            caption.append(_("through level {number}", number=until[chip.value]))
        blocks.append(legend(chip, ", ".join(caption)))
    return blocks


def _format(state: State) -> str:
    """The game, the size of a table and who antes."""
    seats, played = state.settings.seats, games(state.levels)
    if len(played) == 1 and not state.settings.games:
        sentences = [_("{game}, {seats} to a table.", game=played[0].text, seats=seats)]
    else:
        sentences = [_("Mixed games, {seats} to a table.", seats=seats)]
    if state.settings.games:
        sentences.append(rotation_text(state.settings.games, state.settings.games_change))
    if any(level.hands for level in state.levels):
        sentences.append(_("Where a level lasts a number of hands, its minutes are a guess."))
    if {level.ante_kind for level in state.levels if level.ante} == {"each"}:
        sentences.append(_("Each player posts the ante."))
    sentences.append(_("The last level holds until play ends."))
    return " ".join(sentences)
