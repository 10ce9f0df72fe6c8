"""What is true of a tournament now. Only `apply` changes a state; everyone else reads it."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from tourney.floor.model.box_records import BoxCount, DebtPayment, Dues, Expense
from tourney.floor.model.carried import Carried
from tourney.floor.model.events import Qualified
from tourney.floor.model.past_record import Figure, PastRecord
from tourney.floor.model.penalty import Penalty
from tourney.floor.model.records import (
    Bust,
    Deal,
    Dealt,
    Ending,
    Payment,
    PlayMode,
    Positions,
    Purchase,
    Seat,
    TableLayout,
)
from tourney.floor.model.settings import PurchaseKind, Settings
from tourney.floor.model.structure import Level, Structure
from tourney.money.amounts import format_amount
from tourney.text import _
from tourney.text.names import shown_name

Status = Literal["registering", "running", "paused", "finished"]
Reply = Literal["coming", "here", "came"]
"""Expected; says so at the door; has been registered."""

Record = Purchase | Payment | Bust
Trail: TypeAlias = "tuple[Record, Trail] | None"
"""The latest record and the trail before it. Unlike a list it can grow while copies of a state share it."""


class Clock(Struct, frozen=True):
    """The clock stood `elapsed` ms into a level at the time `since`; it is stopped when that is None."""

    level_id: int = 0
    elapsed: int = 0
    since: int | None = None


ROOM = 0
"""In the place of a table's number: what the clock shows, and all tables play that the app does not run."""


class Turn(Struct, frozen=True):
    """How far a rotation has come: the games that are over, and the hands played of this one."""

    game: int = 0
    hands: int = 0


class Entry(Struct, frozen=True):
    """One buy-in of one player. A rebuy stays on its entry; a re-entry is a new one."""

    id: int
    player: int
    previous: int = 0
    """The same player's entry before this one."""
    reentries: int = 0
    rebuys: int = 0
    addons: int = 0
    chips: int = 0
    """The stack as last known. It is a guess unless `counted`."""
    counted: bool = False
    unsure: bool = False
    """Came to a table run in the app from one that is not, and has not been counted since."""
    pinned: bool = False
    absent: bool = False
    guest: bool = False
    penalty_hands: int = 0
    penalty: Penalty | None = None
    """The latest. It stays once its hands are served, until the director ends it."""
    waits: bool = False
    """Waits for a seat to come free, so that no table is opened for them."""


class Table(Struct, frozen=True):
    layout: TableLayout
    players: dict[int, int] = {}
    """Entry by seat number."""
    button: int = 0
    """Where the button was drawn or put; 0 if nobody has said."""
    last_hand: Positions | None = None
    tracked: bool = False
    """The button is kept up hand by hand, so balancing can tell who the next big blind is."""
    mode: PlayMode = "off"
    carried: int = 0
    """A Draw pot that waits for the next hand."""
    hand: Dealt | None = None
    """The hand that the app is running here now; `last_number` is that of the last one it settled."""
    last_number: int = 0
    held: bool = False
    """Hand-for-hand: the app has settled this table's hand, and it waits for the others."""
    closing_hands: int = 0
    """Hands played here. The count begins again when the day's end is called."""
    called_off: int = 0
    """The number of a hand that was called off here since the last one was settled."""

    @property
    def number(self) -> int:
        return self.layout.number

    @property
    def title(self) -> str:
        return self.layout.name or _("Table {number}", number=str(self.number))

    @property
    def capacity(self) -> int:
        return self.layout.size - len(self.layout.dead)

    @property
    def vacancies(self) -> int:
        return self.capacity - len(self.players)

    @property
    def free_seats(self) -> list[int]:
        seats = range(1, self.layout.size + 1)
        return [seat for seat in seats if seat not in self.players and seat not in self.layout.dead]


class Move(Struct, frozen=True):
    """A change of seat that the room is still being told about. A newcomer has no `origin`."""

    entry: int
    origin: Seat | None
    to: Seat


class BustOrder(dict[int, Bust]):
    """Busts by id, first out first. The order gives the places, so it counts in a comparison."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BustOrder) and list(self.values()) == list(other.values())

    def __ne__(self, other: object) -> bool:
        return not self == other

    def copy(self) -> "BustOrder":
        return BustOrder(self)


@dataclass(repr=False)
class State:
    """The fold of a tournament's log."""

    name: str
    settings: Settings
    levels: Structure
    names: Mapping[int, str] = field(default_factory=dict, compare=False)
    """The club's roster by player id. It is not in the log, so that a rename reaches every night."""

    clock: Clock = field(default_factory=Clock)
    last_level_id: int = 0
    starts_at: int | None = None
    expected_at: int | None = None
    """A start that is announced, but for which the clock waits for the director."""
    started_at: int | None = None
    planned_minutes: dict[int, int] = field(default_factory=dict)
    """Each level's length by id, as it stood when the clock started."""
    finished_at: int | None = None
    ending: Ending | None = None
    logs_its_end: bool = field(default=False, compare=False)
    paused: bool = False
    back_at: int | None = None
    """When the room was told that this pause ends."""

    entries: dict[int, Entry] = field(default_factory=dict)
    latest: dict[int, int] = field(default_factory=dict)
    """Each player's newest entry, in the order of first registration."""
    replies: dict[int, Reply] = field(default_factory=dict)
    """By player, in the order in which they said that they will come."""
    playing: dict[int, None] = field(default_factory=dict)
    """Entries still in, seated or not."""
    field_grew: bool = field(default=False, compare=False)
    """The last change in `playing` was someone joining it."""
    busts_by_id: BustOrder = field(default_factory=BustOrder)
    out: dict[int, Bust] = field(default_factory=dict)
    """The bust that ended each entry that is no longer in."""
    last_id: dict[str, int] = field(default_factory=dict)

    purchases: dict[int, Purchase] = field(default_factory=dict)
    payments: list[Payment] = field(default_factory=list)
    spent: dict[int, int] = field(default_factory=dict)
    paid_in: dict[int, int] = field(default_factory=dict)
    paid_out: dict[int, int] = field(default_factory=dict)
    paid_later: dict[int, int] = field(default_factory=dict)
    """The part of `paid_in` that went into the box of a later night."""
    debt_payments: list[DebtPayment] = field(default_factory=list)
    dues: list[Dues] = field(default_factory=list)
    expenses: dict[int, Expense] = field(default_factory=dict)
    box_count: BoxCount | None = None
    trails: dict[int, Trail] = field(default_factory=dict, compare=False)
    """All that ever named each player, even if since taken back, so that nobody's records need a search."""
    early_birds: dict[int, int] = field(default_factory=dict)
    """Entries made before the start, each with the bonus that is its early-bird chips, or 0."""
    deal: Deal | None = None
    ticket_holders: dict[int, int] = field(default_factory=dict)
    """By the entry that won a seat, the player to whom it was handed on."""
    tickets_refunded: dict[int, None] = field(default_factory=dict)
    chip_change: int = 0
    coloured_up: tuple[int, ...] = ()

    drawn: bool = False
    tables: dict[int, Table] = field(default_factory=dict)
    """Every table there has been; a closed one keeps its name and layout."""
    seats: dict[int, Seat] = field(default_factory=dict)
    unseated: dict[int, None] = field(default_factory=dict)
    """Entries that are in but have no seat, in the order they will get one."""
    breaking_order: tuple[int, ...] = ()
    moves: dict[int, Move] = field(default_factory=dict)

    hand_for_hand: int | None = None
    """During hand-for-hand play, the id of the last bust before the hand in progress."""
    clock_called: tuple[int, int] | None = None
    """The entry on the clock, and when its time is up."""
    day: int = 1
    last_hands: int | None = None
    """Once the day's end is called, how many more hands each table plays."""
    announcement: str = ""
    asked_to_buy: dict[int, PurchaseKind] = field(default_factory=dict)
    """By entry, until it is sold."""
    turns: dict[int, Turn] = field(default_factory=dict)
    """For the room, and for each table that the app runs."""
    level_hands: tuple[int, int] = (0, 0)
    """The id of a level that lasts a number of hands, and how many of them have been played."""
    past: PastRecord | None = None
    carried: Carried | None = None
    """On a merged day, what its flights brought. It is part of the fields above, too."""
    rounds: list[dict[int, int]] = field(default_factory=list)
    """For each round of a shootout that is over, the table at which each winning entry sat."""
    qualifiers: dict[int, Qualified] = field(default_factory=dict)
    """In a season's final, the standings by player, best first."""
    declined: dict[int, None] = field(default_factory=dict)
    """Those of them who have withdrawn."""

    memo: dict[object, Any] = field(default_factory=dict, compare=False)
    """The figures worked out for this very state."""
    earlier: dict[object, Any] = field(default_factory=dict, compare=False)
    """Work done for an earlier state, kept with what it rested on, so that it need not be done again."""

    def copy(self) -> "State":
        """Cheap, as the records inside are frozen and can be shared."""
        twin = copy(self)
        for name, value in vars(self).items():
            if type(value) in (dict, list, BustOrder) and name != "names":
                setattr(twin, name, value.copy())
        return twin

    @property
    def busts(self) -> list[Bust]:
        """First out first."""
        if "busts" not in self.memo:
            self.memo["busts"] = list(self.busts_by_id.values())
        busts: list[Bust] = self.memo["busts"]
        return busts

    @property
    def started(self) -> bool:
        return self.started_at is not None

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def bagged(self) -> bool:
        """A flight is finished, though nobody has won."""
        return self.ending == "bagged"

    @property
    def overnight(self) -> bool:
        """The chips are in bags, or about to be, so a count stays true."""
        return self.last_hands is not None or self.bagged or (self.carried is not None and not self.started)

    @property
    def status(self) -> Status:
        if self.finished:
            return "finished"
        if not self.started:
            return "registering"
        if self.paused or self.hand_for_hand is not None:
            return "paused"
        return "running"

    @property
    def open_tables(self) -> list[Table]:
        return [table for _number, table in sorted(self.tables.items()) if table.layout.open]

    @property
    def counts_hands(self) -> bool:
        return bool(self.settings.games) or any(level.hands for level in self.levels)

    @property
    def app_runs_hands(self) -> bool:
        return any(table.mode != "off" for table in self.open_tables)

    def turn_at(self, table: int) -> Turn:
        return self.turns.get(table) or self.turns.get(ROOM, Turn())

    def hands_played_in(self, level: Level) -> int:
        if self.level_hands[0] == level.id:
            return self.level_hands[1]
        return 0

    def player_name(self, player: int) -> str:
        """Players below zero are the nameless ones of a counts-only tournament."""
        if player < 0:
            return _("Player {number}", number=str(-player))
        return shown_name(self.names[player])

    def name_of(self, entry: int) -> str:
        return self.player_name(self.entries[entry].player)

    @property
    def planned_start(self) -> int | None:
        return self.starts_at or self.expected_at

    @property
    def entered_afterwards(self) -> bool:
        """Then its clock's times are those of typing it in."""
        if not self.settings.date or self.started_at is None:
            return False
        return date.fromtimestamp(self.started_at // 1000).isoformat() != self.settings.date

    def knows(self, figure: Figure) -> bool:
        """A night that is known only from its results may not say."""
        return not self.past or figure not in self.past.unknown

    @property
    def knows_its_money(self) -> bool:
        return self.knows("spent") and self.knows("prize")

    def money(self, amount: int) -> str:
        return format_amount(amount, self.settings.currency)

    def next_id(self, kind: Literal["entry", "purchase", "bust", "hand"]) -> int:
        return self.last_id.get(kind, 0) + 1

    def payments_of(self, player: int) -> list[Payment]:
        """Latest first."""
        return [record for record in self._records(player) if isinstance(record, Payment)]

    def purchases_for(self, entry: int) -> list[Purchase]:
        """Oldest first."""
        records = self._records(self.entries[entry].player)
        ids = {record.id for record in records if isinstance(record, Purchase) and record.entry == entry}
        return [self.purchases[id] for id in sorted(ids) if id in self.purchases]

    def busts_naming(self, entry: int) -> list[Bust]:
        """Those that the entry suffered or is credited with."""
        ids = {record.id for record in self._records(self.entries[entry].player) if isinstance(record, Bust)}
        standing = [self.busts_by_id[id] for id in sorted(ids) if id in self.busts_by_id]
        return [bust for bust in standing if entry == bust.entry or entry in bust.by]

    def _records(self, player: int) -> Iterator[Record]:
        trail = self.trails.get(player)
        while trail:
            record, trail = trail
            yield record
