"""The name that release 0.1.0 offered at this path. The code is in `exchange`."""

from tourney.gui.screens.exchange.tab import ExchangeTab as MovingTab

__all__ = ["MovingTab"]
