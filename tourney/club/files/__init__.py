"""Kept for programs written against release 0.1.0. The code is in `tourney.formats`."""
