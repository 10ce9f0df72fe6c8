"""The presets in `data/presets`, in the order they are offered, each with its title and a line about it."""

from tourney.text import Message

SHIPPED = {
    "freezeout": (Message("Freezeout", "preset"), Message("One buy-in each, and out is out.")),
    "home-rebuy": (
        Message("Home rebuy", "preset"),
        Message("Rebuys for the first hour, and an add-on until the first break ends."),
    ),
    "turbo": (
        Message("Turbo", "preset"),
        Message("Eight-minute levels: one table is done in about two hours."),
    ),
    "deep-stack": (
        Message("Deep stack", "preset"),
        Message("30,000 chips and long levels, with a big blind ante from level 2."),
    ),
    "re-entry": (
        Message("Re-entry", "preset"),
        Message("One more entry each through level 6, with a big blind ante."),
    ),
    "bounty": (
        Message("Bounty", "preset"),
        Message("A fifth of the entry sits on each head, for whoever takes it."),
    ),
}
