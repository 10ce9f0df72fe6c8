"""The course of a random night: the door, play, the last busts, a merge and the cash box."""

from types import SimpleNamespace

from tests.club.model.steps import CASH_BOX, CHOICES, NAMES, pick


def set_up(rng):
    """The settings that the model follows, and those of the room, which must change nothing in it."""
    settings = {key: rng.choice(values) for key, values in CHOICES.items()}
    return settings, {"seats": rng.choice([3, 4, 9]), "auto_balance": rng.choice(["no", "yes"])}


def evening(rng, director, length):
    """Yields each step when its turn comes, so that it is picked from the books as they then are."""
    yield "undo", SimpleNamespace()
    for name in NAMES[: rng.randint(6, 12)]:
        yield "register {n}", SimpleNamespace(n=name)
    for _ in range(4):
        yield pick(rng, director.books)
    yield "start", None
    for _ in range(length):
        yield pick(rng, director.books)
    if not director.books.finished:
        yield "merge", two_names(rng, director.books)
    while len(director.books.playing()) > 1:
        yield pick(rng, director.books, ("out {a} by {b}", "hand-for-hand off"))
    yield "merge", two_names(rng, director.books)
    for _ in range(8):
        yield pick(rng, director.books, CASH_BOX)


def two_names(rng, books):
    duplicate, keep = rng.sample(list(books.latest()), 2)
    return SimpleNamespace(duplicate=duplicate, keep=keep)
