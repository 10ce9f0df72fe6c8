"""Public views in every state that the player screen has to draw, ordinary and extreme."""

from datetime import datetime

from msgspec.structs import replace

from tourney.floor.model.structure import Level
from tourney.views.public_clock import ClockFace
from tourney.views.public_records import ChipFace, Finisher, LeagueLine, Prize, PublicView, Seated, Tally

NOW = int(datetime(2026, 3, 6, 21, 2).timestamp() * 1000)
BACK = NOW + 13 * 60_000
FIRST = ["Ana", "Bo", "Chen", "Dmitri", "Éva", "Farouk", "Grace", "Hiro", "Ingrid", "Łukasz", "Olga"]
LAST = ["Silva", "Nguyễn", "O'Connell", "Papadopoulos", "Li", "Wójcik", "Haddad"]
NAMES = [f"{FIRST[at % 11]} {LAST[at % 7]}" for at in range(200)]
LONG_TITLE = "The Wednesday Working Men's Winter Warm-Up Main Event MMXXVI"
LONG_NAME = "Wolfgang Maximilian von Hohenzollern-Sigmaringen the Younger"
RACE = "Chip race for the 100s: one card per odd chip"
COLOURS = {100: "#1d2125", 500: "#7446c9", 1000: "#dba821", 5000: "#dd6428"}

LEVEL = Level(20, 400, 800, 800, "big_blind")
RUNNING = PublicView(
    "Friday Night Hold'em",
    ClockFace("running", LEVEL, 6, 767, Level(20, 500, 1000, 1000, "big_blind"), next_break_s=3167),
    levels=(LEVEL,),
    entries=22,
    players_left=15,
    rebuys=5,
    chips_in_play=325_500,
    prize_pool="$540",
    prizes=tuple(Prize(at, amount) for at, amount in enumerate(("$230", "$140", "$95", "$75"), 1)),
    seating=tuple(Seated(name, str(at % 2 + 1), at // 2 + 1) for at, name in enumerate(sorted(NAMES[:15]))),
    moves=(Seated("Olga", "2", 5),),
    knockouts=tuple(Tally(at, name, 5 - at) for at, name in enumerate(NAMES[:4], 1)),
    chips=tuple(ChipFace(*chip) for chip in COLOURS.items()),
)

HIGH = Level(180, 1_000_000, 2_000_000, 2_000_000, "big_blind", game="draw", limit="fixed_limit")
HIGHER = Level(180, 1_500_000, 3_000_000, 3_000_000, "big_blind")
CROWD = [LONG_NAME, "W" * 120, "王小明", *NAMES]
LARGE = PublicView(
    LONG_TITLE,
    ClockFace("running", HIGH, 128, 10_799, HIGHER, 75, 10_799, BACK, True, 21_599),
    levels=(HIGH, HIGHER),
    entries=10_000,
    players_left=1_203,
    rebuys=12_345,
    addons=6_789,
    chips_in_play=98_765_432_100,
    prize_pool="CHF 12,345,678.50",
    prizes=tuple(
        Prize(at, f"CHF {3_000_000 // (at if at < 10 else at // 9 * 9):,}.50") for at in range(1, 150)
    ),
    seating=tuple(Seated(name, str(at // 9 + 90), at % 9 + 2) for at, name in enumerate(CROWD)),
    knockouts=tuple(Tally(at, name, 300 - at) for at, name in enumerate(CROWD, 1)),
    chip_counts=tuple(Tally(at, name, 9_000_000_000 // at) for at, name in enumerate(CROWD, 1)),
    results=tuple(Finisher(at, name, f"CHF {3_000_000 // at:,}") for at, name in enumerate(CROWD, 1)),
    league=LONG_TITLE,
    standings=tuple(LeagueLine(at, name, f"{9000 / at:,.1f}") for at, name in enumerate(CROWD, 1)),
    chips=tuple(ChipFace(25 * 10**at, colour) for at, colour in enumerate(["white", "red", "green"] * 3)),
)


def with_clock(view, **changes):
    return replace(view, clock=replace(view.clock, **changes))


def states(view):
    pause = Level(15, is_break=True, note="Colour up the 25s")
    results = view.results or tuple(Finisher(p.place, NAMES[p.place], p.amount) for p in view.prizes)
    return {
        "running": view,
        "waiting": with_clock(view, phase="waiting", number=1, remaining_s=1200, registration_open=True),
        "countdown": with_clock(view, phase="countdown", ends_at=BACK, registration_open=True),
        "last minute": with_clock(view, remaining_s=42, break_minutes=10),
        "break": replace(with_clock(view, level=pause, ends_at=BACK), odd_chips=RACE),
        "paused": with_clock(view, phase="paused"),
        "bubble": replace(view, on_bubble=True, hand_for_hand=True, announcement="Pizza is here"),
        "finished": replace(with_clock(view, phase="finished"), results=results, moves=()),
        "everything": replace(
            with_clock(view, called_on=view.seating[0].name, called_s=24),
            announcement="The blue estate car by the kitchen door has its lights on. " * 3,
            moves=view.seating[:14],
            waiting=tuple(seated.name for seated in view.seating[:9]),
        ),
    }
