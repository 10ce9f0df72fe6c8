"""One tournament: its state, the events that change it, and the director's actions that decide them.

Pure: it reads no file, clock or random source of its own, and may use `money`, `cards` and `text`.
"""
