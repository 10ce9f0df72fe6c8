"""Keys as the reader's keyboard names them."""

from tourney.text.messages import pgettext


def keys_text(keys: str) -> str:
    """`Ctrl+Z` is `Strg+Z` in German."""
    # Translators: each as it is printed on a keyboard.
    printed = {
        "Ctrl": pgettext("key", "Ctrl"),
        "Shift": pgettext("key", "Shift"),
        "Delete": pgettext("key", "Del"),
        "Left": "←",
        "Right": "→",
        "Up": "↑",
        "Down": "↓",
    }
    return "+".join(printed.get(key, key) for key in keys.split("+"))
