"""Puts a line that holds right-to-left words in the order in which it is drawn. Brackets are not mirrored."""

import unicodedata

_UNKNOWN_TO_PYTHON = ("", "LRI", "RLI", "FSI", "PDI")


def display_order(line: str, direction: str) -> str:
    """`direction` is that of the whole line: "L" or "R"."""
    try:
        from bidi import get_display
    except ImportError:  # python-bidi 0.4, the last that Windows on ARM can install without a compiler
        return display_order_in_python(line, direction)
    return str(get_display(line, base_dir=direction))


def display_order_in_python(line: str, direction: str) -> str:
    """The steps of `bidi.algorithm.get_display` but the last, which mirrors."""
    from bidi import algorithm

    known = "".join(each for each in line if unicodedata.bidirectional(each) not in _UNKNOWN_TO_PYTHON)
    storage = algorithm.get_empty_storage()
    storage.update(base_level=algorithm.PARAGRAPH_LEVELS[direction], base_dir=direction)
    algorithm.get_embedding_levels(known, storage)
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
    ):
        step(storage, False)
    return "".join(each["ch"] for each in storage["chars"])
