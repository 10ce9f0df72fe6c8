"""The house rules that a director may set aside, as they are stated when broken."""

from tourney.text import Message, PluralMessage

HOUSE_RULES: dict[str, Message | PluralMessage] = {
    "rule.entry.closed_at_start": Message("Registration closed at the start."),
    "rule.entry.closed_at_minute": PluralMessage(
        "Registration closed after {count} minute on the clock.",
        "Registration closed after {count} minutes on the clock.",
    ),
    "rule.entry.closed_after_level": Message("Registration closed at the end of level {level}."),
    "rule.entry.closed_after_break": Message(
        "Registration closed at the end of the break after level {level}."
    ),
    "rule.reentry.closed_at_start": Message("Re-entry closed at the start."),
    "rule.reentry.closed_at_minute": PluralMessage(
        "Re-entry closed after {count} minute on the clock.",
        "Re-entry closed after {count} minutes on the clock.",
    ),
    "rule.reentry.closed_after_level": Message("Re-entry closed at the end of level {level}."),
    "rule.reentry.closed_after_break": Message(
        "Re-entry closed at the end of the break after level {level}."
    ),
    "rule.reentry.not_offered": Message("This tournament has no re-entries."),
    "rule.reentry.limit": PluralMessage(
        "{name} has reached the limit of {count} re-entry.",
        "{name} has reached the limit of {count} re-entries.",
    ),
    "rule.rebuy.closed_at_start": Message("Rebuys closed at the start."),
    "rule.rebuy.closed_at_minute": PluralMessage(
        "Rebuys closed after {count} minute on the clock.",
        "Rebuys closed after {count} minutes on the clock.",
    ),
    "rule.rebuy.closed_after_level": Message("Rebuys closed at the end of level {level}."),
    "rule.rebuy.closed_after_break": Message("Rebuys closed at the end of the break after level {level}."),
    "rule.rebuy.not_offered": Message("This tournament has no rebuys."),
    "rule.rebuy.limit": PluralMessage(
        "{name} has reached the limit of {count} rebuy.", "{name} has reached the limit of {count} rebuys."
    ),
    "rule.rebuy.stack": Message("{name} has {chips} chips, and rebuys are for {most} or fewer."),
    "rule.addon.closed_at_start": Message("Add-ons closed at the start."),
    "rule.addon.closed_at_minute": PluralMessage(
        "Add-ons closed after {count} minute on the clock.",
        "Add-ons closed after {count} minutes on the clock.",
    ),
    "rule.addon.closed_after_level": Message("Add-ons closed at the end of level {level}."),
    "rule.addon.closed_after_break": Message("Add-ons closed at the end of the break after level {level}."),
    "rule.addon.not_offered": Message("This tournament has no add-ons."),
    "rule.addon.limit": PluralMessage(
        "{name} has reached the limit of {count} add-on.", "{name} has reached the limit of {count} add-ons."
    ),
    "rule.addon.stack": Message("{name} has {chips} chips, and add-ons are for {most} or fewer."),
    "rule.has_played": Message("{name} has played: a knockout is on record."),
    "rule.lookalike": Message("{other} is already registered; is {name} a different person?"),
    "rule.pinned": Message("{name} is pinned to {seat}."),
    "rule.already_drawn": Message("Seats were already drawn, and play has begun."),
    "rule.prizes_locked": Message("The prizes are locked."),
    "rule.bounties_won": Message("That would change bounties already won: {changes}."),
    # Translators: one of the {changes} to bounties already won.
    "rule.bounties_won.change": Message("{name}'s from {before} to {after}"),
    "rule.stacks_kept": Message("Those already registered keep their stacks of {chips}."),
    "rule.has_chips": Message("The app runs the hands at table {table}, and has {name} on {chips} chips."),
    "rule.stacks_differ": Message("The stacks total {total}, and {chips} chips are in play."),
    "rule.not_counted": Message("Play has begun, and the chips of {names} have not been counted."),
    "rule.last_hands": PluralMessage(
        "Table {table} has played the day's last {count} hand.",
        "Table {table} has played the day's last {count} hands.",
    ),
    "rule.final_table_due": Message("It is time to draw the final table."),
    "rule.break_due": Message("Table {table} is to be broken first."),
    "rule.move_due": Message("Table {table} is to send a player to table {to} first."),
    "rule.table_short": Message("Table {table} is too short to play on."),
}
