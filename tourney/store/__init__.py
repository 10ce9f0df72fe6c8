"""The club file: one SQLite database, its tables, its migrations and its backups.

It stores what it is given and decides nothing. It uses `floor` for the shape of events, and to keep each
tournament's summary and result in step with its log.
"""
