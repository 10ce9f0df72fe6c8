"""From names as they are typed to people on the roster, and into the tournament."""

from collections.abc import Sequence

from tourney.club.roster import Roster
from tourney.errors import Refused
from tourney.floor.actions import entries
from tourney.floor.actions.action import Context, Draft
from tourney.floor.model.events import Event
from tourney.floor.model.records import Method
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import Player, phrase
from tourney.floor.phrases.wording import worded
from tourney.text import _, either
from tourney.text.names import clean_name, search_key


class Namesake(str):
    """The name of someone new, although the club knows another by it."""


def register(
    state: State, ctx: Context, roster: Roster, who: Sequence[str | int], paid: Method | None = "cash"
) -> list[Event]:
    """Each is a roster id or a name. A name that the club knows, in any case or accents, is that person."""
    if state.settings.counts_only:
        raise Refused(
            _('A counts-only tournament takes a number of players, as in "{command}".', command="register 8")
        )
    entries.check_room_for(state, len(who))
    arrivals = _Arrivals(state, ctx, roster)
    players = [arrivals.admit(each) for each in who]
    doubts = list(ctx.overridden)
    events = entries.register(state, ctx, players, paid)
    if doubts and ctx.overridden != doubts:
        # The reason was given for the closed door, and says nothing about who this is.
        raise Refused(
            _(
                '{doubt} If so, write "{word}" before the name.',
                doubt=worded(doubts[0], state),
                word="another",
            )
        )
    guests = [player for player in players if player in roster.people and roster.people[player].guest]
    if guests:
        after = Draft(state, ctx).add(events).state
        events += entries.mark_guest(after, ctx, [after.latest[player] for player in guests])
    return events


class _Arrivals:
    def __init__(self, state: State, ctx: Context, roster: Roster) -> None:
        self._state, self._ctx, self._roster = state, ctx, roster
        self._arrived: dict[str, list[int]] = {}

    def admit(self, who: str | int) -> int:
        if isinstance(who, int):
            if who not in self._roster.people:
                raise Refused(_("That person is not on the roster."))
            player = self._roster.canonical(who)
        elif isinstance(who, Namesake):
            player = self._ctx.newcomer(clean_name(who))
        else:
            player = self._person_called(clean_name(who))
        name = self._state.player_name(player)
        if player in self._arrived.get(search_key(name), ()):
            raise Refused(
                _(
                    '{name} is named twice; for a second person of that name, write "{command}".',
                    name=name,
                    command=f"another {name}",
                )
            )
        self._arrived.setdefault(search_key(name), []).append(player)
        return self._as_registered(player)

    def _person_called(self, name: str) -> int:
        known = self._roster.called(name)
        here = [p for p in self._roster.lookalikes(name) if self._as_registered(p) in self._state.latest]
        here += self._arrived.get(search_key(name), [])
        for player in (*here, *known):
            if self._state.player_name(player) == name:
                return player
        if here:
            other = Player(self._as_registered(here[0]))
            self._ctx.house_rule(self._state, phrase("rule.lookalike", other=other, name=name))
            known = [player for player in known if player not in here]
        if len(known) > 1:
            raise Refused(
                _("{name} could be {names}.", name=name, names=either(self._roster.names[p] for p in known))
            )
        if known:
            return known[0]
        return self._ctx.newcomer(name)

    def _as_registered(self, player: int) -> int:
        """Someone may be in the tournament under an id that has since been merged into theirs."""
        for old in self._roster.merged.get(player, ()):
            if old in self._state.latest:
                return old
        return player
