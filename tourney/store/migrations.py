"""The file format, as the steps that lead to it. `PRAGMA user_version` counts the steps a file has had.

A released step is never edited: a change is a new step. Checksums are computed anew after the steps.
"""

from collections.abc import Sequence

from peewee import IntegrityError, SqliteDatabase

from tourney.store import checksums

APPLICATION_ID = 0x546F7572  # "Tour"

Step = Sequence[str]

STEPS: Sequence[Step] = [
    [
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE tournament (
            id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL UNIQUE, made_at INTEGER NOT NULL,
            name TEXT NOT NULL, status TEXT NOT NULL, started_at INTEGER, players INTEGER NOT NULL,
            result BLOB)""",
        """CREATE TABLE action (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            tournament INTEGER NOT NULL REFERENCES tournament ON DELETE CASCADE,
            at INTEGER NOT NULL, kind TEXT NOT NULL, target INTEGER NOT NULL,
            summary TEXT NOT NULL, override TEXT NOT NULL, events BLOB NOT NULL)""",
        "CREATE INDEX action_of_tournament ON action (tournament, id)",
        """CREATE TABLE hand (
            tournament INTEGER NOT NULL REFERENCES tournament ON DELETE CASCADE, number INTEGER NOT NULL,
            turn INTEGER NOT NULL, opening BLOB NOT NULL, moves BLOB NOT NULL,
            PRIMARY KEY (tournament, number))""",
        "CREATE INDEX hand_by_turn ON hand (tournament, turn)",
        """CREATE TABLE player (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL, nickname TEXT NOT NULL, contact TEXT NOT NULL,
            notes TEXT NOT NULL, guest INTEGER NOT NULL, listed INTEGER NOT NULL,
            merged_into INTEGER REFERENCES player)""",
        """CREATE TABLE attendance (
            tournament INTEGER NOT NULL REFERENCES tournament ON DELETE CASCADE,
            player INTEGER NOT NULL REFERENCES player, PRIMARY KEY (tournament, player)) WITHOUT ROWID""",
        "CREATE INDEX attendance_of_player ON attendance (player)",
        """CREATE TABLE document (
            kind TEXT NOT NULL, name TEXT NOT NULL, body BLOB NOT NULL, PRIMARY KEY (kind, name))""",
    ],
    [
        """CREATE TABLE checksum (
            name TEXT NOT NULL, tournament INTEGER NOT NULL, total INTEGER NOT NULL,
            PRIMARY KEY (name, tournament)) WITHOUT ROWID""",
        "ALTER TABLE action ADD COLUMN phrases TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE tournament ADD COLUMN link TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE tournament ADD COLUMN dated_at INTEGER",
        "CREATE INDEX tournament_by_link ON tournament (link)",
        "ALTER TABLE player ADD COLUMN member_number TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE player ADD COLUMN member_until TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE player ADD COLUMN columns TEXT NOT NULL DEFAULT ''",
    ],
]


def migrate(db: SqliteDatabase, steps: Sequence[Step]) -> None:
    """All steps or none. Foreign keys are off meanwhile, or rebuilding a table would delete its children."""
    checksums.allow_writes(db.connection())
    db.pragma("foreign_keys", 0)
    try:
        with db.atomic("IMMEDIATE"):
            to_do = steps[db.pragma("user_version") :]
            if not to_do:  # another process was quicker
                return
            for step in to_do:
                for statement in step:
                    db.execute_sql(statement)
            if db.execute_sql("PRAGMA foreign_key_check").fetchone():
                raise IntegrityError("a migration left rows without their parents")
            db.pragma("user_version", len(steps))
            if len(steps) >= checksums.FIRST_FORMAT:
                checksums.refuse_other_writers(db.connection())
                checksums.compute_all(db.connection())
    finally:
        db.pragma("foreign_keys", 1)
