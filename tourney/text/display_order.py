"""Puts a line that holds right-to-left words in the order in which it is drawn, with brackets mirrored."""

import unicodedata

_UNKNOWN_TO_PYTHON = ("", "LRI", "RLI", "FSI", "PDI")


def display_order(line: str, direction: str | None = None) -> str:
    """`direction` is that of the whole line: "L", "R", or that of its first letter."""
    try:
        from bidi import get_display
    except ImportError:  # python-bidi 0.4, the last that Windows on ARM can install without a compiler
        return display_order_in_python(line, direction)
    return str(get_display(line, base_dir=direction))


def display_order_in_python(line: str, direction: str | None) -> str:
    from bidi.algorithm import get_display

    known = "".join(each for each in line if unicodedata.bidirectional(each) not in _UNKNOWN_TO_PYTHON)
    return str(get_display(known, base_dir=direction))
