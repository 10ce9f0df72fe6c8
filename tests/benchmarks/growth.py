"""What the director waits for with 10,000 entries against 1,000: commands for many at once, opening, undo."""

import gc
import tempfile
from functools import partial
from itertools import count
from pathlib import Path

from tests.benchmarks.figures import Figure, best_time
from tests.night import Night, register

FEW, MANY, TRIES = 1_000, 10_000, 3
OFFERS = {"rebuy__price": 20, "addon__price": 10, "bounty": 5}


def names(numbers, after=""):
    return ", ".join(f"P{number}{after}" for number in numbers)


def command(night, line):
    return partial(night.do, line)


def opening(night):
    def open_afresh():
        with night.another_process() as club:
            club.tournament().status()

    return open_afresh


def counts_only(night, entries):
    night.begin(f"register {entries}", "start", counts_only=True, **OFFERS)
    yield "counts-only out, half", command(night, f"out {entries // 2}")
    yield "counts-only rebuy, a quarter", command(night, f"rebuy {entries // 4}")
    yield "counts-only withdraw, a quarter", command(night, f"withdraw {entries // 4}")
    yield "counts-only open after those", opening(night)


def rebuys(night, entries):
    everyone, half = range(1, entries + 1), range(2, entries + 1, 2)
    night.begin(register(entries), "start", **OFFERS)
    yield "out, half", command(night, f"out {names(half)} by P1")
    yield "rebuy after a bust, half", command(night, f"rebuy {names(half)} paid")
    night.do(f"rebuy {names(half)} by P1", f"rebuy {names(everyone)}", "bonus P1 500")
    yield "open after many rebuys", opening(night)
    yield "undo after many rebuys", command(night, "undo")


def whole_field(night, entries):
    everyone, quarter = range(1, entries + 1), range(1, entries + 1, 4)
    staying = [number for number in everyone if number not in quarter]
    night.begin(**OFFERS)
    yield "register all", command(night, register(entries))
    yield "draw", command(night, "draw")
    night.do("start")
    yield "add-on for all", command(night, f"addon {names(everyone)}")
    yield "withdraw a quarter", command(night, f"withdraw {names(quarter)}")
    yield "balance after that", command(night, "balance")
    night.do("set buy_in=30")
    yield "reprice", command(night, "reprice")
    yield "count all", command(night, f"chips {names(staying, ' 500')}")
    night.do("finish")
    yield "settle", command(night, "settle")


def one_by_one(night, entries):
    """A tenth go out. Later half of them rebuy and half are reinstated, and as many others withdraw."""
    night.begin(register(entries), "start", rebuy__price=20)
    night.do(*(f"out P{number} by P1" for number in range(10, entries + 1, 10)))
    for number in range(20, entries + 1, 20):
        night.do(f"rebuy P{number}", f"reinstate P{number - 10}", f"withdraw P{number - 1}")
    for _ in range(TRIES):
        yield "open after busts, rebuys and withdrawals one by one", opening(night)


def measure():
    times, files = {}, count()
    with tempfile.TemporaryDirectory() as folder:
        for script in [counts_only, rebuys, whole_field] * TRIES + [one_by_one]:
            for entries in (FEW, MANY):
                night = Night(Path(folder, f"club{next(files)}"))
                with night.club:
                    for name, work in script(night, entries):
                        # Garbage left by the steps before is not this one's.
                        gc.collect()
                        times.setdefault(name, {FEW: [], MANY: []})[entries].append(best_time(work, 1))
    return [figure(name, min(each[FEW]), min(each[MANY])) for name, each in times.items()]


def figure(name, few, many):
    detail = f"{many * 1000:.0f} ms, {few * 1000:.0f} ms"
    return Figure(f"{name}, {MANY:,} against {FEW:,}", many / few, at_most=15, detail=detail)
