"""The games and limits that tourney knows. Their keys are stored, so none may change."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tourney.text import Message
from tourney.text.labels import Labels

Game = Literal["holdem", "draw"]
Limit = Literal["no_limit", "pot_limit", "fixed_limit"]


class GameInfo(NamedTuple):
    name: Message
    name_by_limit: Mapping[Limit, Message]
    hole_cards: int
    most_seats: int


GAMES: dict[Game, GameInfo] = {
    "holdem": GameInfo(
        name=Message("Hold'em"),
        name_by_limit={
            "no_limit": Message("No-limit Hold'em"),
            "pot_limit": Message("Pot-limit Hold'em"),
            "fixed_limit": Message("Limit Hold'em"),
        },
        hole_cards=2,
        most_seats=10,
    ),
    "draw": GameInfo(
        name=Message("Five Card Draw"),
        name_by_limit={
            "no_limit": Message("No-limit Five Card Draw"),
            "pot_limit": Message("Pot-limit Five Card Draw"),
            "fixed_limit": Message("Limit Five Card Draw"),
        },
        hole_cards=5,
        most_seats=7,
    ),
}
GAME_NAMES: Mapping[Game, str] = Labels({key: game.name for key, game in GAMES.items()})
LIMIT_NAMES: Mapping[Limit, str] = Labels(
    {
        "no_limit": Message("No-limit"),
        "pot_limit": Message("Pot-limit"),
        "fixed_limit": Message("Limit", "fixed-limit betting"),
    }
)


def game_name(game: Game, limit: Limit) -> str:
    """`No-limit Hold'em`."""
    return str(GAMES[game].name_by_limit[limit])


def is_no_limit_holdem(game: Game, limit: Limit) -> bool:
    """Whether this is the usual game, which goes without saying."""
    return game == "holdem" and limit == "no_limit"
