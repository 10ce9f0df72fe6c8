"""Asks tourney as a user's script does: by its command line and over HTTP, at a fixed time."""

import csv
import json
import runpy
import shlex
import subprocess
import sys
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from http.client import HTTPConnection
from io import StringIO
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

NOW = 1_773_140_400_000
"""10 March 2026, 11:00 UTC, when nearly every time zone has the same date."""


def run(folder, line):
    """The exit code and standard output of `tourney LINE`. In this process, as starting one is slow."""
    out, code = StringIO(), 0
    with (
        chdir(folder),
        patch("sys.argv", ["tourney", *shlex.split(line)]),
        patch("time.time_ns", lambda: NOW * 1_000_000),
        redirect_stdout(out),
        redirect_stderr(StringIO()),
    ):
        try:
            runpy.run_module("tourney", run_name="__main__")
        except SystemExit as end:
            code = 1 if isinstance(end.code, str) else end.code or 0
    return code, out.getvalue()


def answer(folder, line):
    """What a program may rely on: the exit code, the JSON, and the table written. Not words for people."""
    code, printed = run(folder, f"--club club.tourney {line}")
    found, words = {"exit": code}, shlex.split(line)
    if "--json" in words:
        found["json"] = [json.loads(each) for each in printed.splitlines()]
    if "-o" in words and code == 0:
        found["file"] = _taken(Path(folder, words[words.index("-o") + 1]))
    return found


def _taken(path):
    if path.suffix == ".json":
        found = json.loads(path.read_bytes())
    elif path.suffix == ".csv":
        found = _columns(csv.reader(StringIO(path.read_text(encoding="utf-8-sig"))))
    elif path.suffix == ".xlsx":
        from openpyxl import load_workbook

        found = _columns(load_workbook(path).active.values)
    else:
        found = path.read_bytes()[:2].hex()
    path.unlink()
    return found


def _columns(rows):
    """By position, since scripts count columns; a later version may add some at the end."""
    return {str(number): list(cells) for number, cells in enumerate(zip(*rows, strict=True), 1)}


@contextmanager
def serving(folder, night):
    """Runs `tourney serve` for this computer alone, and gives its port."""
    start = (
        f"import runpy, time; time.time_ns = lambda: {NOW * 1_000_000};"
        "runpy.run_module('tourney', run_name='__main__')"
    )
    arguments = [
        "--club",
        folder / "club.tourney",
        "serve",
        "-t",
        night,
        "--host",
        "127.0.0.1",
        "--port",
        "0",
    ]
    with subprocess.Popen([sys.executable, "-c", start, *arguments], stdout=subprocess.PIPE) as server:
        try:
            yield urlsplit(server.stdout.readline().split()[-1].decode()).port
        finally:
            server.kill()


def fetch(port, route, phone=None):
    """`route` is as `GET /api/state`. A POST has an empty order, which changes nothing."""
    method, path = route.split()
    headers = {"Content-Type": "application/json"}
    if phone:
        headers["Authorization"] = f"Bearer {phone}"
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request(method, path, "{}" if method == "POST" else None, headers)
        reply = connection.getresponse()
        found = {"status": reply.status, "type": reply.headers.get_content_type()}
        if path == "/api/state":
            found["json"] = json.load(reply)
        return found
    finally:
        connection.close()
