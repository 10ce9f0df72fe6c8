"""Putting one file in another's place, as the store needs it."""

from tourney.safe_write import is_held as is_held
from tourney.safe_write import replace_file as replace_file
