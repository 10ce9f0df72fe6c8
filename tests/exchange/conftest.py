from itertools import count

import pytest

from tourney.exchange.tdt.importing import import_saves


@pytest.fixture
def bring(night, tmp_path):
    """Imports saves given as text, in one go."""
    numbers = count()

    def bring(*texts):
        paths = [tmp_path / f"{next(numbers)}.tdt" for _ in texts]
        for path, text in zip(paths, texts, strict=True):
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        arrivals = import_saves(night.club, paths)
        if night.club.tournaments():
            night.tournament = night.club.tournament()
        return arrivals

    return bring
