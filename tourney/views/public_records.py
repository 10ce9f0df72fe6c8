"""The fields of the public view.

Contact details, debts, notes on players and cards have no field here, so they cannot leak. Money is
text in the club's currency, ready to show; chips are integers; a moment is milliseconds since the epoch.
"""

from collections.abc import Iterable

from msgspec import Struct

from tourney.cards.games import is_no_limit_holdem
from tourney.floor.figures.stakes import Stakes, stakes
from tourney.floor.model.structure import Level
from tourney.views.bracket import Page
from tourney.views.moments import Moment
from tourney.views.public_clock import ClockFace


class Prize(Struct, frozen=True):
    place: int
    amount: str
    won_by: str = ""


class Seated(Struct, frozen=True):
    name: str
    table: str
    seat: int


class Tally(Struct, frozen=True):
    """A player's knockouts, or their counted chips."""

    rank: int
    name: str
    count: int


class Finisher(Struct, frozen=True):
    place: int
    name: str
    prize: str = ""


class LeagueLine(Struct, frozen=True):
    rank: int
    name: str
    points: str


class ChipFace(Struct, frozen=True):
    value: int
    colour: str


class PublicView(Struct, frozen=True):
    name: str
    clock: ClockFace
    levels: tuple[Level, ...] = ()
    entries: int = 0
    players_left: int = 0
    rebuys: int = 0
    addons: int = 0
    chips_in_play: int = 0
    prize_pool: str = ""
    prizes: tuple[Prize, ...] = ()
    deductions: tuple[tuple[str, str], ...] = ()
    """Each name, and its total. They show only where the club has put them in its layout."""
    going_on: str = ""
    """Said of a bagged flight, in the place of a winner."""
    on_bubble: bool = False
    hand_for_hand: bool = False
    last_hands: int | None = None
    """Once the day's end is called, how many more hands each table plays."""
    colour_up: str = ""
    """The colour-up that falls on this break."""
    odd_chips: str = ""
    """The rule for what is left over in that colour-up."""
    announcement: str = ""
    seating: tuple[Seated, ...] = ()
    one_table: bool = False
    moves: tuple[Seated, ...] = ()
    newcomers: frozenset[str] = frozenset()
    """Those among `moves` who had no seat before."""
    staying: frozenset[str] = frozenset()
    """Those among `moves` who keep their seat as the final table forms."""
    waiting: tuple[str, ...] = ()
    knockouts: tuple[Tally, ...] = ()
    chip_counts: tuple[Tally, ...] = ()
    results: tuple[Finisher, ...] = ()
    league: str = ""
    standings: tuple[LeagueLine, ...] = ()
    chips: tuple[ChipFace, ...] = ()
    draw_rules: str = "pokerstars"
    layout: str = ""
    still_in: tuple[str, ...] = ()
    rules: tuple[tuple[str, str], ...] = ()
    bracket: tuple[Page, ...] = ()
    matches: tuple[tuple[str, str], ...] = ()
    """A shootout's round in play, where there is no room for its bracket."""
    addon_offer: str = ""
    bounties_left: str = ""
    envelopes: tuple[tuple[str, int], ...] = ()
    """Each amount that is still sealed, and how often; the largest first."""
    deal: tuple[tuple[str, str], ...] = ()
    """Who gets what, while play goes on."""
    deal_proposed: bool = False
    chopped: int = 0
    """How many players shared the prizes by a deal."""
    moment: Moment | None = None
    """The latest, however long ago. A screen shows it only while its `MomentWatch` says so."""

    @property
    def schedule(self) -> tuple[Level, ...]:
        """The rows that are still to come."""
        if self.clock.phase == "finished":
            return ()
        return self.levels[self.clock.row + 1 :]

    def table_to_name(self, seated: Seated) -> str:
        """Nobody needs to be told which table, where there is only one."""
        if self.one_table:
            return ""
        return seated.table

    def stakes(self, level: Level) -> Stakes:
        return stakes(level, self.draw_rules)

    @property
    def average_stack(self) -> int:
        if not self.players_left:
            return 0
        return self.chips_in_play // self.players_left

    @property
    def blinds_in_force(self) -> Level | None:
        """On a break, those that play resumes at."""
        if self.clock.level.is_break:
            return self.clock.coming
        return self.clock.level

    @property
    def names_the_game(self) -> bool:
        return bool(self.clock.next_game) or names_the_game(self.levels)


def names_the_game(levels: Iterable[Level]) -> bool:
    """No-limit Hold'em all night goes without saying."""
    return any(not is_no_limit_holdem(level.game, level.limit) for level in levels)
