"""A night that is being set up: the host's answers so far, and the plan that they lead to."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import TypeVar

from msgspec.structs import replace

from tourney.cards.games import is_no_limit_holdem
from tourney.club.club import Club
from tourney.club.presets import LAST, for_another_night
from tourney.club.tickets import tickets_for_new
from tourney.club.tournament import Tournament
from tourney.club.typed_days import read_day
from tourney.errors import Refused
from tourney.floor.figures.cutoffs import cutoff
from tourney.floor.figures.ways_to_pay import paid_on_entering
from tourney.floor.model import proportions
from tourney.floor.model.chips import ChipSet
from tourney.floor.model.past_record import UID_PREFIX
from tourney.floor.model.settings import GameChange, Settings, Setup
from tourney.floor.model.structure import (
    ANTE_NAMES,
    LONGEST_LEVEL_MINUTES,
    MOST_HANDS,
    AnteKind,
    Structure,
    checked,
    level_numbers,
)
from tourney.gui.screens.setup.guest_list import GuestList
from tourney.gui.screens.setup.kinds import KIND_FIELDS
from tourney.gui.screens.setup.own_chips import row_texts
from tourney.gui.screens.setup.times import HOUR, finish_in, start_in, usual_finish
from tourney.gui.screens.setup.typed_settings import OWN, TypedSettings, setting_texts
from tourney.gui.screens.structure.game_choices import game_choices
from tourney.gui.widgets import whole_number
from tourney.money.usual_stakes import about_a_dollar
from tourney.planning.antes import antes_of
from tourney.planning.game_names import read_change, read_games
from tourney.planning.night_plan import Answers, NightPlan, plan_night
from tourney.planning.rotations import Rotation, rotation_of
from tourney.text import Message, _, reading_in
from tourney.text.dates import day_of, day_text, time_of_day
from tourney.text.labels import Labels
from tourney.text.language import ENGLISH
from tourney.text.names import clean_name

T = TypeVar("T")
_ANTES_BY_KEY: dict[str, AnteKind] = {kind: kind for kind in ANTE_NAMES}
_USUAL_HANDS = 8
_FEES = ("fee", "guest.fee", "rebuy.fee", "addon.fee", "reentry.fee")
OWN_BLINDS = "\0own blinds"
BRING_BLINDS = "\0bring blinds"
"""Not an answer: choosing it asks for the host's own blinds."""
_THIS_GAME = "\0this game"
_PRESETS_IN_PLAIN_WORDS = Labels[str](
    {
        "freezeout": Message("No rebuys (freezeout)"),
        "home-rebuy": Message("Home rebuys and an add-on"),
        "bounty": Message("Bounty for each knockout"),
        "re-entry": Message("Re-entry after busting"),
        "turbo": Message("Turbo: a short night"),
        "deep-stack": Message("Deep stack: a long night"),
    }
)


class NightDraft:
    """With `first_game`, it begins from that tournament's rules and people."""

    def __init__(self, club: Club, first_game: Tournament | None = None) -> None:
        self.club, self.first_game = club, first_game
        self.typed: dict[str, str] = {}
        """By a setting's key, or by one of the screen's own, such as "start" and "done_by"."""
        self.guests = GuestList(club.roster)
        self.faults: dict[str, str] = {}
        self.start = club.now()
        self.day: date | None = None
        """As it was understood, if the night has one."""
        self._own_levels: Structure = ()
        if first_game:
            self.guests.add_players_of(first_game)
        self.reread()

    def reread(self) -> None:
        """Presets, nights and people may have changed since the screen was last open."""
        club = self.club
        self.is_first_night = not club.tournaments(most=1)
        # Results that came from a file or were typed in have no set-up to repeat.
        self._has_played = any(not each.uid.startswith(UID_PREFIX) for each in club.tournaments())
        self.sources: dict[str, str] = {}
        if self.first_game:
            self.sources[_THIS_GAME] = _("Same as this game")
        if self._has_played:
            self.sources[LAST] = _("Same as last time")
        if not self.is_first_night:
            self.typed.pop("currency", None)
        presets = club.presets.listed()
        self.sources |= {preset.name: preset.title for preset in presets}
        self.own_presets = {preset.name for preset in presets if preset.own}
        self.plain_sources = dict(self.sources)
        for name in self.sources.keys() - self.own_presets:
            self.plain_sources[name] = _PRESETS_IN_PLAIN_WORDS.get(name, self.sources[name])
        for key, offered in (("source", self.sources), ("blinds", self.blinds_names)):
            if self.typed.get(key) not in offered:
                self.typed.pop(key, None)
        self._setups: dict[tuple[str, str], Setup] = {}
        self._reader = TypedSettings(club)
        self._taken_names = {each.name for each in club.tournaments(most=50)}
        self._usual_name = self._suggested_name(day_of(club.now()))
        self.guests.drop_the_unknown()

    @property
    def source(self) -> str:
        return self.typed.get("source") or next(iter(self.sources))

    @property
    def blinds_names(self) -> dict[str, str]:
        names = {BRING_BLINDS: _("Paste or open my own…")}
        if self._own_levels:
            names[OWN_BLINDS] = _("My own")
        return names | self.sources

    def use_levels(self, levels: Structure, games: Rotation = (), change: GameChange = "level") -> None:
        """What they say of lengths, antes and games stands in place of earlier answers."""
        self._own_levels = checked(levels)
        self.typed |= {"blinds": OWN_BLINDS, "by_finish": "no"}
        answered = ["minutes"]
        if any(level.ante for level in levels):
            answered += ["ante", "ante_from"]
        if not all(is_no_limit_holdem(level.game, level.limit) for level in levels):
            answered += ["game", "games"]
        for key in answered:
            self.typed.pop(key, None)
        if games:
            with reading_in(ENGLISH):  # as `read_games` reads them
                names = ", ".join(game.text for game in games)
            self.typed |= {"game": OWN, "games": names, "change": _way_of(change)}
        if isinstance(change, int):
            self.typed["game_hands"] = str(change)

    @property
    def by_finish(self) -> bool:
        """Whether the blinds are designed. A preset or an earlier night brings its own."""
        if "by_finish" in self.typed:
            return self.typed["by_finish"] == "yes"
        if self.typed.get("done_by"):
            return True
        return not self._has_played and self.source not in self.own_presets and "source" not in self.typed

    @property
    def name(self) -> str:
        return self.typed.get("name") or self._usual_name

    @property
    def starts_later(self) -> bool:
        return self.start > self.club.now()

    def plan(self) -> NightPlan:
        """An answer that cannot be read is noted in `faults`, and the plan does without it."""
        typed, now = self.typed, self.club.now()
        base = self._setup_of(self.source)
        settings = self._reader.read(base.settings, self._with_late_entry(base), self._known_chips())
        self.faults = {
            key: fault for key, fault in self._reader.faults.items() if key in (*typed, *KIND_FIELDS)
        }
        self._read("name", clean_name)
        self.day = day = read_day(settings.date)
        self._usual_name = self._suggested_name(day or day_of(now))
        self.start = self._read("start", lambda text: start_in(text, now, day)) or now
        levels, done_by = base.levels, None
        if self.by_finish:
            done_by = self._read("done_by", lambda text: finish_in(text, self.start))
            done_by = done_by or usual_finish(self.start)
        else:
            levels = self._chosen_levels()
        ante, ante_from = _ANTES_BY_KEY.get(typed.get("ante", "")), None
        if ante != "none":
            ante_from = self._read("ante_from", lambda text: whole_number(text, 1, level_numbers(levels)[-1]))
        fixed = set(self._reader.keys)
        same_chips = settings.chips == base.settings.chips
        if same_chips and self.source in (LAST, _THIS_GAME, *self.own_presets):
            fixed.add("stack")  # that stack was chosen for those chips
        games = self._read(self._games_key(), read_games)
        change = self._change(settings.games_change)
        players, setup = len(self.guests.who()), Setup(settings, levels)
        return plan_night(
            Answers(setup, players, self.start, done_by, ante, ante_from, games, change, frozenset(fixed))
        )

    def known_players(self) -> list[int]:
        return [who for who in self.guests.who() if isinstance(who, int)]

    def tickets(self, settings: Settings) -> dict[int, int]:
        """The value of the ticket of each holder who enters now. One who is expected is asked at check-in."""
        players = self.known_players()
        paid = self.typed.get("paid", self._usually_paid())
        if not players or settings.counts_only or paid == "expected":
            return {}
        if not settings.price("entry").total:
            return {}
        return tickets_for_new(self.club, self.name, settings, players)

    def _change(self, usual: GameChange) -> GameChange | None:
        way = self.typed.get("change", _way_of(usual))
        if way != "hands":
            return read_change(way)
        hands = self._read("game_hands", lambda text: whole_number(text, 1, MOST_HANDS))
        if hands is None and isinstance(usual, int):
            return usual
        return hands or _USUAL_HANDS

    def _games_key(self) -> str:
        if self.typed.get("game") == OWN:
            return "games"
        return "game"

    def texts(self, plan: NightPlan) -> dict[str, str]:
        """What the fields show until they are typed in."""
        playing = [level for level in plan.setup.levels if not level.is_break]
        antes = antes_of(plan.setup.levels)
        texts = setting_texts(plan.setup) | row_texts(self._known_chips())
        return texts | {
            "name": self._usual_name,
            "source": self.source,
            "blinds": self.source,
            "done_by": time_of_day(usual_finish(self.start)),
            "minutes": _if_all_alike([str(level.minutes) for level in playing]),
            "game": game_choices(rotation_of(plan.setup))[1],
            "change": _way_of(plan.setup.settings.games_change),
            "game_hands": str(plan.setup.settings.games_change),
            "ante": antes.kind,
            "ante_from": str(antes.from_level),
            "paid": self._usually_paid(),
            "tickets": "use",
            "starts_itself": "no",
        }

    def _usually_paid(self) -> str:
        """Nobody has paid for a later day, nor for a second game after playing the first on credit."""
        now = self.club.now()
        evening = day_of(max(now, self.start - 3 * HOUR))  # a start soon after midnight is still tonight
        if (self.day or evening) > day_of(now):
            return "expected"
        if self.first_game is None:
            return "cash"
        return paid_on_entering(self.first_game.state) or ""

    def source_names(self, plan: NightPlan | None) -> dict[str, str]:
        """The chosen preset loses its name once the answers say otherwise."""
        if plan and self.source not in self.own_presets and _belies(plan.setup.settings, self.source):
            return self.plain_sources | {self.source: _("Your own choices")}
        return self.plain_sources

    def _known_chips(self) -> ChipSet:
        """The host still owns last time's chips, whichever preset tonight follows."""
        chips = self._setup_of(self.source).settings.chips
        if chips or self.is_first_night:
            return chips
        return self._setup_of(LAST).settings.chips

    def _read(self, key: str, parse: Callable[[str], T]) -> T | None:
        if not self.typed.get(key):
            return None
        try:
            return parse(self.typed[key])
        except Refused as refusal:
            self.faults[key] = str(refusal)
            return None

    def _with_late_entry(self, base: Setup) -> dict[str, str]:
        """Late entry that ended with the rebuys goes on doing so."""
        minutes = self.typed.get("rebuy.until_minute", "")
        together = cutoff(base.settings, base.levels, "entry") == cutoff(base.settings, base.levels, "rebuy")
        if together and minutes and self.typed["rebuy"] == "yes" and "late_until_level" not in self.typed:
            return {"late_until_minute": minutes} | self.typed
        return self.typed

    def _chosen_levels(self) -> Structure:
        blinds, levels = self.typed.get("blinds", self.source), self._own_levels
        if blinds != OWN_BLINDS:
            levels = self._setup_of(blinds).levels
        minutes = self._read("minutes", lambda text: whole_number(text, 1, LONGEST_LEVEL_MINUTES))
        if minutes is None:
            return levels
        return tuple(
            level if level.is_break else replace(level, minutes=minutes, hands=0) for level in levels
        )

    def _setup_of(self, source: str) -> Setup:
        key = source, self.typed.get("currency", "")
        if key in self._setups:
            return self._setups[key]
        if self.first_game and source == _THIS_GAME:
            setup = for_another_night(self.first_game.planned)
            # It is the same night, so it has the same date, and a friendly is followed by a friendly.
            # Added money was given once, and has been played for.
            first = self.first_game.state.settings
            setup = replace(
                setup, settings=replace(setup.settings, friendly=first.friendly, date=first.date, added=0)
            )
        else:
            setup = self.club.presets.get(source, self.typed.get("currency"))
            if source != LAST and source not in self.own_presets:
                setup = _for_a_new_host(setup)
        if source in (LAST, _THIS_GAME):
            # The fees are folded away, so they must not move with the buy-in.
            setup = replace(setup, settings=proportions.set_by_hand(setup.settings, _FEES))
        self._setups[key] = setup
        return setup

    def _suggested_name(self, day: date) -> str:
        if self.first_game:
            first = self.first_game.name[:100]
        else:
            first = _("Poker night, {date}", date=day_text(day))
        name, number = first, 1
        while name in self._taken_names:
            number += 1
            name = _("{name}, game {number}", name=first, number=number)
        return name


def _way_of(change: GameChange) -> str:
    if isinstance(change, int):
        return "hands"
    return change


def _for_a_new_host(setup: Setup) -> Setup:
    """The presets that ship are priced in dollars, and round down as scripts expect but hosts do not."""
    buy_in = setup.settings.buy_in * about_a_dollar(setup.settings.currency)
    settings = proportions.with_buy_in(setup.settings, buy_in)
    return replace(setup, settings=replace(settings, round_to_nearest=True))


def _belies(settings: Settings, preset: str) -> bool:
    match preset:
        case "freezeout":
            return settings.rebuy.on or settings.addon.on or settings.reentry.on
        case "home-rebuy":
            return not (settings.rebuy.on and settings.addon.on)
        case "bounty":
            return not settings.bounty
        case "re-entry":
            return not settings.reentry.on
    return False


def _if_all_alike(texts: list[str]) -> str:
    if len(set(texts)) == 1:
        return texts[0]
    return ""
