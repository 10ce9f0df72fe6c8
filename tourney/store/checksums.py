"""Checksums over everything in a club file, by which damage is noticed.

Each row has a CRC of all its columns. The table `checksum` keeps their sum for each table, and for each
tournament where a table has such a column, so a row that is changed, lost, doubled or moved shows alike.
Tables and columns are read from the file: one that a later format adds is covered without a change here.
"""

from collections import Counter
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any
from zlib import crc32

from msgspec import msgpack

FIRST_FORMAT = 2
_SCHEMA = "sqlite_master"
_NO_TOURNAMENT = 0


def tables(connection: Connection) -> list[str]:
    """Those that have checksums."""
    names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return [name for (name,) in names if name != "checksum" and not name.startswith("sqlite_")]


def schema(connection: Connection) -> list[Any]:
    """Without what VACUUM and ANALYZE change."""
    query = "SELECT type, name, tbl_name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_stat%'"
    return connection.execute(query).fetchall()


def stored(connection: Connection) -> list[Any]:
    """Two files with the same stored checksums hold the same club."""
    return connection.execute("SELECT * FROM checksum WHERE total != 0 ORDER BY 1, 2").fetchall()


def schema_agrees(connection: Connection) -> bool:
    return agrees(connection, _SCHEMA)


def agrees(connection: Connection, table: str) -> bool:
    """Call it within a transaction, or another process may write between the two readings."""
    query = "SELECT tournament, total FROM checksum WHERE name = ? AND total != 0"
    return dict(connection.execute(query, (table,)).fetchall()) == _totals(connection, table)


def tournament_agrees(connection: Connection, table: str, tournament: int) -> bool:
    """The same for one tournament's rows, as each index finds them, since a damaged one hides rows."""
    query = "SELECT coalesce(sum(total), 0) FROM checksum WHERE name = ? AND tournament = ?"
    [(expected,)] = connection.execute(query, (table, tournament)).fetchall()
    for _, index, *_ in connection.execute(f'PRAGMA index_list("{table}")').fetchall():
        query = f'SELECT * FROM "{table}" INDEXED BY "{index}" WHERE tournament = ?'
        if _sum(connection.execute(query, (tournament,))) != expected:
            return False
    return True


def compute_all(connection: Connection) -> None:
    """Takes the file as it is for right. Only a migration may do that, having checked it before."""
    connection.execute("DELETE FROM checksum")
    for table in (_SCHEMA, *tables(connection)):
        rows = [(table, *total) for total in _totals(connection, table).items()]
        connection.executemany("INSERT INTO checksum VALUES (?, ?, ?)", rows)


def allow_writes(connection: Connection) -> None:
    """Defines the function without which `refuse_other_writers` lets nothing be written."""
    connection.create_function("row_checksum", -1, _row_checksum, deterministic=True)
    connection.execute("PRAGMA trusted_schema = ON")  # some builds let no trigger name a function of ours


def refuse_other_writers(connection: Connection) -> None:
    """A write that the sums do not follow would spoil the club, as from a release 0.1.0 that is still open.

    These triggers do nothing, but SQLite refuses a write whose trigger names a function that it lacks.
    """
    for table in tables(connection):
        for event in ("INSERT", "UPDATE", "DELETE"):
            connection.execute(
                f'CREATE TRIGGER IF NOT EXISTS "guard {event} {table}" BEFORE {event} ON "{table}" '
                "BEGIN SELECT row_checksum() WHERE 0; END"
            )


def follow_writes(connection: Connection) -> None:
    """From now on, whatever this connection writes changes the sums by as much, so damage stays visible."""
    allow_writes(connection)
    connection.execute("PRAGMA temp_store = MEMORY")
    connection.execute("PRAGMA recursive_triggers = ON")  # or a row that is replaced fires no trigger
    for table in tables(connection):
        columns = _columns(connection, table)
        add, take = _adjustment(table, columns, "+", "new"), _adjustment(table, columns, "-", "old")
        for event, body in (("INSERT", add), ("UPDATE", take + add), ("DELETE", take)):
            connection.execute(
                f'CREATE TEMP TRIGGER IF NOT EXISTS "{event} {table}" AFTER {event} ON main."{table}" '
                f"BEGIN {body} END"
            )


def _adjustment(table: str, columns: list[str], sign: str, row: str) -> str:
    tournament = str(_NO_TOURNAMENT)
    if "tournament" in columns:
        tournament = f"{row}.tournament"
    # Python hands a function its text only up to the first NUL, so text travels as bytes.
    values = [f'{row}."{column}"' for column in columns]
    pairs = ", ".join(
        f"typeof({value}), CASE typeof({value}) WHEN 'text' THEN CAST({value} AS BLOB) ELSE {value} END"
        for value in values
    )
    return (
        f"INSERT INTO checksum VALUES ('{table}', {tournament}, {sign}row_checksum({pairs})) "
        "ON CONFLICT (name, tournament) DO UPDATE SET total = total + excluded.total;"
    )


def _row_checksum(*pairs: Any) -> int:
    kinds_and_values = zip(pairs[::2], pairs[1::2], strict=True)
    row = [value.decode(errors="replace") if kind == "text" else value for kind, value in kinds_and_values]
    return _sum([row])


def _totals(connection: Connection, table: str) -> dict[int, int]:
    totals: Counter[int] = Counter()
    query = f'SELECT * FROM "{table}"'
    columns = _columns(connection, table)
    if table == _SCHEMA:
        totals[_NO_TOURNAMENT] = _sum(schema(connection))
    elif "tournament" in columns:
        position = columns.index("tournament")
        for row in connection.execute(query):
            totals[row[position]] += crc32(msgpack.encode(row))
    else:
        totals[_NO_TOURNAMENT] = _sum(connection.execute(query))
    return {key: total for key, total in totals.items() if total}


def _sum(rows: Iterable[object]) -> int:
    return sum(map(crc32, map(msgpack.encode, rows)))


def _columns(connection: Connection, table: str) -> list[str]:
    return [row[1] for row in connection.execute(f'PRAGMA main.table_info("{table}")')]
