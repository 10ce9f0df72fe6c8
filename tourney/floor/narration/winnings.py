"""The words for what a change of prices or prizes does to money that has been handed over."""

from tourney.floor.figures.ledger import account_of
from tourney.floor.model import events as ev
from tourney.floor.narration.story import Story, mention
from tourney.text import listed


def paid_differently(story: Story) -> str:
    if not any(isinstance(event, ev.SettingsChanged | ev.Repriced) for event in story.events):
        return ""
    after, changes = story.after, []
    for player, paid in after.paid_out.items():
        due = account_of(after, player).due
        if paid and due and due != account_of(story.before, player).due:
            sum_ = after.money(abs(due))
            change = f"gets {sum_} more" if due > 0 else f"gives back {sum_}"
            changes.append(f"{mention(player)} {change}")
    return f"; {listed(changes, most=4)}" if changes else ""
