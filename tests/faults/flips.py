"""Flips one bit of a club file at a time, and sees whether the club then says anything else than before.

`python -m tests.faults.flips SEED FLIPS` prints how each ended. With a third argument, `in-parts`, the file
is checked as a large one is: part by part, as it is read.
"""

import json
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from random import Random

from tests.formats.reading import contents
from tourney import Club, Refused
from tourney.store import club_file
from tourney.store.faults import Damaged

# A club with seasons, merged players, a running night and dealt hands.
SAMPLE = Path(__file__).parents[1] / "formats" / "1.tourney"
NOW = 1_800_000_000_000


def everything(path):
    """What the club says, and that it still takes a write."""
    with Club(path, now=lambda: NOW, random=Random(0)) as club:
        club.file.db.pragma("synchronous", 0)
        said = contents(club), [list(club.results(player)) for player in (None, *club.roster.people)]
        club.new("Next week").do("register Newcomer")
        return said


def outcome(path, expected):
    try:
        return "harmless" if everything(path) == expected else "silent change"
    except Damaged:
        return "damaged"
    except Refused as refusal:
        return f"refused: {str(refusal).replace(str(path), 'FILE')}"
    except Exception:
        traceback.print_exc()
        return "traceback"


def run(seed, flips):
    rng, tally = Random(seed), Counter()
    with tempfile.TemporaryDirectory() as folder:
        Club(shutil.copy(SAMPLE, folder)).close()
        whole, path = Path(folder, SAMPLE.name).read_bytes(), Path(folder, "flipped.tourney")
        path.write_bytes(whole)
        expected = everything(path)
        # Much of a small file is empty space, where a flip proves nothing.
        used = [at for at in range(len(whole)) if any(whole[max(at - 2, 0) : at + 3])]
        for _ in range(flips):
            flipped = bytearray(whole)
            flipped[rng.choice(used)] ^= 1 << rng.randrange(8)
            path.write_bytes(flipped)
            tally[outcome(path, expected)] += 1
    return tally


if __name__ == "__main__":
    if sys.argv[3:] == ["in-parts"]:
        club_file.CHECK_WHOLE_UP_TO = 0
    print(json.dumps(run(int(sys.argv[1]), int(sys.argv[2]))))
