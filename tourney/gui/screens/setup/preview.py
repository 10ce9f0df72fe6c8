"""The night that the answers lead to: its finish, stacks, blinds and prizes."""

import tkinter as tk
from dataclasses import replace

from PIL import Image, ImageColor, ImageDraw, ImageTk

from tourney.cards.games import GAMES
from tourney.floor.figures.stakes import stakes
from tourney.floor.model.mixed import in_rotation, without_ante
from tourney.floor.model.structure import MEAL_BREAK, Level
from tourney.gui.screens.setup.money_lines import costs_text
from tourney.gui.widgets import Box, Card, Label, Scrolled, font, px, theme
from tourney.gui.widgets.chart import short_number
from tourney.money.amounts import format_amount
from tourney.planning.chip_case import Pile
from tourney.planning.game_names import rotation_text
from tourney.planning.night_plan import NightPlan
from tourney.planning.rotations import rotation_of
from tourney.planning.timetable import PlannedLevel
from tourney.sheets.chip_colours import colour_name
from tourney.text import _, listed, ngettext, number_text, place_and_prize
from tourney.text.dates import time_of_day

_MOST_PRIZES = 8
_MOST_ROWS = 60


class Preview(Card):
    """`foot` is for the buttons."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, (16, 12))
        self.foot = Box(self)
        self.foot.pack(side="bottom", fill="x")
        self.head = Box(self)
        self.head.pack(fill="x")
        Label(self.head, _("Your night"), "strong").pack(side="left")
        figures = Box(self)
        figures.pack(fill="x", pady=(px(4), px(4)))
        self._finish = _figure(figures, 0, "")
        self._finish_caption = Label(figures, "", "small", "quiet")
        self._finish_caption.grid(row=1, column=0, sticky="w")
        self._length = _figure(figures, 1, _("minutes a level"))
        self._stack = _figure(figures, 2, _("chips each"))
        self._latest = Label(self, "", "small", "quiet", wrap=True)
        self._latest.pack(fill="x")
        self.chips = StackOfChips(self)
        self.chips.pack(fill="x", pady=px(6))
        self._amiss = Label(self, "", "small", "attention", wrap=True)
        self._costs = Label(self, "", "small", "quiet", wrap=True)
        self._costs.pack(side="bottom", fill="x", pady=(px(4), 0))
        self._prizes = Label(self, "", "strong", wrap=True)
        self._prizes.pack(side="bottom", fill="x")
        self._pool = Label(self, "", "small", "quiet", wrap=True)
        self._pool.pack(side="bottom", fill="x", pady=(px(8), px(2)))
        self._area = Scrolled(self)
        self._area.pack(fill="both", expand=True)
        self.blinds = Timetable(self._area.body)
        self.blinds.pack(fill="x")

    def show(self, plan: NightPlan) -> None:
        settings = plan.setup.settings
        lengths = sorted({level.minutes for level in plan.setup.levels if not level.is_break})
        self._finish.set(time_of_day(plan.day_ends_at or plan.likely))
        self._finish_caption.set(_("likely finish"))
        if len(lengths) > 1:
            self._length.set(f"{lengths[0]}–{lengths[-1]}")
        else:
            self._length.set(number_text(lengths[0]))
        self._stack.set(number_text(settings.stack))
        latest = ngettext(
            "With {count} player, even a slow night ends by {time}.",
            "With {count} players, even a slow night ends by {time}.",
            plan.players,
            time=time_of_day(plan.latest),
        )
        if plan.day_ends_at:
            self._finish_caption.set(_("the day ends"))
            latest = _("Day {day} ends with level {level}.", day=1, level=settings.day_ends[0])
        if not settings.chips:
            latest += " " + _("Choose your chips to see what to count out.")
            latest += " " + _about_phones(plan)
        dealt = {chip for chip, _count in plan.stack}
        kept = [f"{colour_name(c.colour)} {number_text(c.value)}" for c in settings.chips if c not in dealt]
        if dealt and kept:
            latest += " " + _("Left in the case at first: {chips}.", chips=listed(kept))
        if settings.games:
            latest += " " + rotation_text(settings.games, settings.games_change)
            latest += " " + _("The stakes below are for {game}.", game=settings.games[0].text)
        self._latest.set(" ".join([latest, *plan.remarks]))
        self.chips.show(plan.stack)
        self.blinds.show(_rows_in_first_game(plan)[:_MOST_ROWS])
        self._pool.set(_pool_text(plan))
        self._prizes.set(_prizes_text(plan))
        self._costs.set(costs_text(settings))
        self.warn(" ".join(plan.amiss))

    def warn(self, text: str) -> None:
        self._amiss.set(text)
        if text:
            self._amiss.pack(fill="x", pady=(0, px(6)), after=self.chips)
        else:
            self._amiss.pack_forget()


class StackOfChips(tk.Canvas):
    """One chip of each colour, with how many of them to count out."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=1, height=1, bg=theme.background(parent), highlightthickness=0)
        self.pile: Pile = ()
        self._pictures: dict[tuple[str, int], ImageTk.PhotoImage] = {}
        self.bind("<Configure>", lambda _event: self.show(self.pile))

    def show(self, pile: Pile) -> None:
        self.pile = pile
        self.delete("all")
        step = min(self.winfo_width() // max(len(pile), 1), px(60))
        if not pile or step < px(20):
            self.configure(height=1)
            return
        side = min(step - px(4), px(48))
        self.configure(height=side + px(20))
        for place, (chip, count) in enumerate(pile):
            x, key = place * step + side // 2, (chip.colour, side)
            if key not in self._pictures:
                self._pictures[key] = ImageTk.PhotoImage(_chip_picture(*key), master=self)
            self.create_image(x, side // 2, image=self._pictures[key])
            value, ink = short_number(chip.value), _ink_on(chip.colour)
            self.create_text(x, side // 2, text=value, font=theme.face(side // 4 + 1, bold=True), fill=ink)
            self.create_text(x, side + px(10), text=f"× {count}", font=font("small"), fill=theme.TEXT)


class Timetable(tk.Canvas):
    """Not a ListView, as a break's words run across the columns and wrap."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=1, height=1, bg=theme.background(parent), highlightthickness=0)
        self.rows: tuple[PlannedLevel, ...] = ()
        self._drawn: object = None
        self._mixed = False
        self.bind("<Configure>", lambda _event: self.show(self.rows))

    def show(self, rows: tuple[PlannedLevel, ...]) -> None:
        self.rows, width = rows, self.winfo_width()
        if width <= 1 or self._drawn == (rows, width):
            return
        self._drawn = rows, width
        self.delete("all")
        self._mixed = len({row.level.variant for row in rows if not row.level.is_break}) > 1
        has_antes = any(row.level.ante for row in rows)
        blinds_edge, heads = width - px(2), [_("Starts"), "", _("Blinds"), ""]
        if has_antes:
            blinds_edge, heads[3] = width - px(76), _("Ante")
        y = self._cells(0, [head.upper() for head in heads], blinds_edge, font("caption"), theme.QUIET)
        for row in rows:
            y = self._row(y, row, blinds_edge)
            if row.during:
                y = self._note(y, " · ".join(row.during), _note_ink(row))
        self.configure(height=y)

    def _row(self, y: int, row: PlannedLevel, blinds_edge: int) -> int:
        level, starts = row.level, time_of_day(row.starts)
        ink, note_ink = theme.TEXT, _note_ink(row)
        if row.spare:
            ink = theme.FAINT
        if level.is_break:
            self._cells(y, [starts, "", "", ""], blinds_edge, font(), note_ink)
            return self._note(y, " · ".join([*_break_words(level), *row.notes]), note_ink)
        if row.notes:
            y = self._note(y, row.notes_text, note_ink)
        if self._mixed:
            y = self._note(y, level.game_text, theme.QUIET)
        cells = [starts, str(row.number), stakes(without_ante(level)).posted, ""]
        if level.ante:
            cells[3] = number_text(level.ante)
        return self._cells(y, cells, blinds_edge, font(), ink)

    def _cells(self, y: int, texts: list[str], blinds_edge: int, face: theme.Font, ink: str) -> int:
        starts, number, blinds, ante = texts
        self.create_text(0, y, text=starts, font=face, fill=ink, anchor="nw")
        self.create_text(px(78), y, text=number, font=face, fill=theme.FAINT, anchor="nw")
        self.create_text(blinds_edge, y, text=blinds, font=face, fill=ink, anchor="ne")
        self.create_text(self.winfo_width() - px(2), y, text=ante, font=face, fill=ink, anchor="ne")
        return y + px(23)

    def _note(self, y: int, text: str, ink: str) -> int:
        width = self.winfo_width() - px(80)
        item = self.create_text(px(78), y, text=text, font=font(), fill=ink, anchor="nw", width=width)
        return max(y + px(23), self.bbox(item)[3] + px(4))


def _note_ink(row: PlannedLevel) -> str:
    if row.spare:
        return theme.FAINT
    return theme.ATTENTION


def _break_words(level: Level) -> list[str]:
    if level.note == MEAL_BREAK:
        return [level.note_text]
    return list(filter(None, [_("Break"), level.note_text]))


def _rows_in_first_game(plan: NightPlan) -> tuple[PlannedLevel, ...]:
    settings = plan.setup.settings
    if not settings.games:
        return plan.rows
    levels = in_rotation(plan.setup.levels, settings.games, settings.games[0], settings.chips)
    return tuple(replace(row, level=level) for row, level in zip(plan.rows, levels, strict=True))


def _figure(parent: Box, column: int, caption: str) -> Label:
    parent.columnconfigure(column, weight=1)
    value = Label(parent, "", "title")
    value.configure(font=theme.face(px(23), bold=True))
    value.grid(row=0, column=column, sticky="w")
    if caption:
        Label(parent, caption, "small", "quiet").grid(row=1, column=column, sticky="w")
    return value


def _pool_text(plan: NightPlan) -> str:
    settings, bought = plan.setup.settings, []
    pool = format_amount(plan.pool, settings.currency)
    if plan.rebuys and settings.rebuy.on:
        bought.append(ngettext("{count} rebuy", "{count} rebuys", plan.rebuys))
    elif plan.rebuys:
        bought.append(ngettext("{count} re-entry", "{count} re-entries", plan.rebuys))
    if plan.addons:
        bought.append(ngettext("{count} add-on", "{count} add-ons", plan.addons))
    if bought:
        return _("Prizes from {pool}, guessing {purchases}", pool=pool, purchases=listed(bought))
    return _("Prizes from {pool}", pool=pool)


def _prizes_text(plan: NightPlan) -> str:
    currency = plan.setup.settings.currency
    if plan.setup.settings.flight_of:
        return _("A flight pays no prizes.")
    parts, prizes = [], list(enumerate(plan.prizes, 1))
    seats = sum(prize.in_kind for prize in plan.prizes)
    if seats and plan.setup.settings.payouts.seat_value:
        value = format_amount(plan.setup.settings.payouts.seat_value, currency)
        parts.append(
            ngettext("{count} seat worth {value}", "{count} seats worth {value}", seats, value=value)
        )
        prizes = [(place, prize) for place, prize in prizes if not prize.in_kind]
    for place, prize in prizes[:_MOST_PRIZES]:
        parts.append(place_and_prize(place, format_amount(prize.amount, currency)).replace(" ", "\u00a0"))
    more = len(prizes) - _MOST_PRIZES
    if more > 0:
        parts.append(ngettext("and {count} more", "and {count} more", more))
    return "    ".join(parts)


def _ink_on(colour: str) -> str:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    if 0.3 * red + 0.59 * green + 0.11 * blue > 160:
        return theme.INK
    return theme.TEXT


def _chip_picture(colour: str, side: int) -> Image.Image:
    """Drawn large and then shrunk, for smooth edges."""
    large = side * 4
    picture = Image.new("RGB", (large, large), theme.PANEL)
    pen, whole = ImageDraw.Draw(picture), (2, 2, large - 3, large - 3)
    pen.ellipse(whole, colour, theme.blend(colour, theme.QUIET, 0.5), 3)
    for angle in range(0, 360, 60):
        pen.arc(whole, angle - 11, angle + 11, theme.blend(_ink_on(colour), colour, 0.15), large // 8)
    return picture.resize((side, side), Image.Resampling.LANCZOS)


def _about_phones(plan: NightPlan) -> str:
    unknown = [game.text for game in rotation_of(plan.setup) if not GAMES[game.game].streets]
    if unknown:
        return _("tourney cannot deal {games} on phones, so bring cards.", games=listed(unknown))
    return _("No cards or chips? Once it starts, you can play on phones.")
