"""What a structure is designed for."""

from dataclasses import dataclass

from tourney.floor.model.structure import AnteKind, Variant


@dataclass(frozen=True)
class Brief:
    players: int
    minutes: int
    stack: int
    values: tuple[int, ...]
    extra_chips: int = 0
    """What rebuys and add-ons are expected to bring into play."""
    ante_kind: AnteKind = "none"
    level_minutes: int | None = None
    break_minutes: int | None = None
    """0 for no breaks. Left open, it follows the length of the night."""
    ante_from: int = 3
    """The first level with an ante: by the third, everyone is seated."""
    break_at: int | None = None
    """The clock minute at which rebuys end, so that a break falls there."""
    deadline: bool = False
    """Nine nights in ten are to end within `minutes`. Otherwise that is the likely length."""
    games: tuple[Variant, ...] = (Variant(),)
    """One game, or those that the levels take in turn."""
    rotation: tuple[Variant, ...] = ()
    """All the night's games, where they change within levels and `games` holds only one."""
    winners: int = 1
    """How many are left when play ends: a satellite's seats."""

    @property
    def chips(self) -> int:
        return self.players * self.stack + self.extra_chips

    @property
    def leeway(self) -> float:
        """How far the likely finish may be from the time asked for."""
        return max(5, 0.04 * self.minutes)
