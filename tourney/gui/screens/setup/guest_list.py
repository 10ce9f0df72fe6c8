"""The people ticked, typed or pasted for a night that is being set up."""

from dataclasses import dataclass

from tourney.club.roster import Roster
from tourney.club.tournament import Tournament
from tourney.gui.screens.desk.pasted_names import NameGuesses, Who, unanswered
from tourney.text import _
from tourney.text.names import search_key


@dataclass(eq=False)
class Guest:
    name: str
    who: Who
    doubt: str = ""
    """The question about who this is, until the host has answered it."""
    ticked: bool = True
    was_asked_about: bool = False


class GuestList:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self.guests: list[Guest] = []

    def who(self) -> list[str | int]:
        """Roster ids and newcomers' names, in the order they were given."""
        coming: list[str | int] = []
        for guest in self.guests:
            if not guest.ticked or guest.who is None:
                continue
            if isinstance(guest.who, str) or guest.who not in coming:
                coming.append(guest.who)
        return coming

    def require_answers(self) -> None:
        """Nobody is left out of the night only because a question went unseen."""
        guesses = NameGuesses(self._roster, ())
        for guest in self.guests:
            if guest.doubt and guesses.needs_answer(guest.name):
                raise unanswered(guest.name)

    def separate(self, guest: Guest, names: list[str]) -> None:
        self.guests.remove(guest)
        self.add_names(names)

    def tick(self, player: int, ticked: bool = True) -> None:
        known = [guest for guest in self.guests if guest.who == player]
        for guest in known:
            guest.ticked = ticked
        if not known:
            self.guests.append(Guest(self._roster.names[player], player, ticked=ticked))

    def add_players_of(self, tournament: Tournament) -> None:
        for player in players_of(tournament, self._roster):
            self.tick(player)

    def add_names(self, names: list[str]) -> None:
        guesses = NameGuesses(self._roster, ())
        seen = {search_key(guest.who) for guest in self.guests if guest.ticked and isinstance(guest.who, str)}
        for name in names:
            who, doubt = guesses.guess(name), guesses.doubt(name)
            key = search_key(name)
            if isinstance(who, str):
                key = search_key(who)
            if key in seen:
                who, doubt = None, _("Twice: left out")
            seen.add(key)
            if isinstance(who, int) and not doubt:
                self.tick(who)
            else:
                self.guests.append(Guest(name, who, doubt, was_asked_about=bool(doubt)))

    def drop_the_unknown(self) -> None:
        """People may be merged or erased while the list waits."""
        people, kept = self._roster.people, []
        for guest in self.guests:
            if isinstance(guest.who, int):
                if guest.who not in people or people[guest.who].erased:
                    continue
                guest.who = self._roster.canonical(guest.who)
            kept.append(guest)
        self.guests = kept


def players_of(tournament: Tournament, roster: Roster) -> list[int]:
    played = dict.fromkeys(roster.canonical(player) for player in tournament.state.latest if player > 0)
    return [player for player in played if not roster.people[player].erased]
