"""Hands played in the app: the only bridge between `hands` and `floor`.

`bridge` translates between the two and is pure. `table` runs a table's stored hand, and `past` reads
the hands already played. `rehearsal` has `bots` play a set-up in memory.
"""
