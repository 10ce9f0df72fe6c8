"""The history's words for what happens to players and their chips."""

from tourney.text import Message, PluralMessage

PLAYER_LINES: dict[str, Message | PluralMessage] = {
    "bust.out": Message("{name} out {place}"),
    "bust.forfeit": Message("{name} went home, {place}"),
    "bust.disqualified": Message("{name} disqualified, {place}"),
    "place.tied": Message("tied {place}"),
    # Translators: stands for the {name} of a bust that was first given to the wrong player.
    "bust.instead": Message("{name}, not {other},"),
    # Translators: {bust} is a sentence such as "Ana out 5th".
    "bust.by": Message("{bust}, by {names}"),
    "bust.chips_removed": Message("{bust}, {chips} chips removed"),
    "bust.chips_estimated": Message("{bust}, about {chips} chips removed (estimated, as nobody counted)"),
    # Translators: {item} is a prize that is not money, such as "Trophy".
    "bust.wins": Message("{bust}, wins {item}"),
    "bust.reason": Message("{bust} ({reason})"),
    "bust.many": PluralMessage("{count} player out", "{count} players out"),
    "bust.nameless": Message("{out} out, {left} left"),
    "bust.swapped": Message("{names} changed places"),
    "knockout.by": Message("{name} was knocked out by {names}"),
    "knockout.by_nobody": Message("{name} was knocked out by nobody"),
    "knockout.which": Message("{knockout} (bust {number} of {total})"),
    "reinstated": Message("{name} reinstated"),
    "wins": Message("{names} wins"),
    "mark.pinned": Message("{names} pinned"),
    "mark.unpinned": Message("{names} unpinned"),
    "mark.absent": Message("{names} marked absent"),
    "mark.arrived": Message("{names} arrived"),
    "mark.guest": Message("{names} marked as a guest"),
    "mark.member": Message("{names} marked as a member"),
    "penalty.warning": Message("{names} warned"),
    "penalty.hands": PluralMessage("{names} misses {count} hand", "{names} misses {count} hands"),
    "penalty.reason": Message("{penalty}: {reason}"),
    "penalty.served": Message("{names} has served the penalty"),
    "clock_called": Message("Clock called on {name}"),
    "clock_called.off": Message("Clock on a player called off"),
    "stack": Message("{name} {chips}"),
    "counts": Message("Counted {stacks}"),
    "counts.over": Message("the counts are {chips} over the chips in play"),
    "counts.short": Message("the counts are {chips} short of the chips in play"),
    "colour_up": Message("Coloured up the {values}"),
    # Translators: the chips of one value, as in "the 25s".
    "colour_up.value": Message("{value}s", "chips of one value"),
    "chips.corrected": Message("Corrected", "the chips in play"),
    # Translators: "Coloured up the 25s, +75 chips".
    "chips.change": Message("{action}, {chips} chips"),
}
