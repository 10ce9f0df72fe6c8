"""Pins a release: `python tests/formats/pin.py CHECKOUT` writes tests/formats/VERSION with its code."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent


def start(checkout):
    """Again in a process that has the release's package, these tests and an empty home."""
    with TemporaryDirectory() as scratch:
        home, code = Path(scratch, "home"), Path(scratch, "code")
        home.mkdir()
        code.mkdir()
        (code / "tests").symlink_to(HERE.parent)
        environment = {
            "HOME": str(home),
            "LANG": "en_US.UTF-8",
            "TZ": "UTC",
            "PYTHONUTF8": "1",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONPATH": f"{code}{os.pathsep}{checkout}",
        }
        call = f"from tests.formats.pin import pin; pin({str(checkout)!r})"
        sys.exit(subprocess.run([sys.executable, "-c", call], env=environment, cwd=home).returncode)


def pin(checkout):
    import tourney
    from tests.formats.making import Maker

    checkout, made = Path(checkout), Path.cwd() / "made"
    assert Path(tourney.__file__).is_relative_to(checkout)
    project = tomllib.loads((checkout / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    target = HERE / project["version"]
    if target.exists():
        sys.exit(f"{target} is pinned already, and is never made again.")
    shutil.copytree(HERE / "given", made / "club")
    phones = Maker(made / "club").make(made / "outside")
    _write(made / "contents.json", _contents(made))
    _write(made / "answers.json", _answers(made))
    _write(made / "words.json", _words(made))
    _write(made / "routes.json", _routes(made, checkout, phones))
    _write(made / "python.json", _python(checkout, project))
    shutil.copytree(made, target)


def _copy(made, name):
    return Path(shutil.copytree(made / "club", made.with_name(name)))


def _contents(made):
    from tests.formats import reading
    from tests.formats.asking import NOW, run
    from tests.formats.questions import TRAVELLING
    from tourney import Club

    def read(path, reader):
        with Club(path, now=lambda: NOW) as club:
            return reader(club)

    folder, travelled = _copy(made, "contents"), {}
    for name in TRAVELLING:
        file = f"{name.lower()}.tournament"
        assert run(folder, f"--club club.tourney export tournament -t {name} -o {made / file}")[0] == 0
        assert run(folder, f"--club {name}.tourney import tournament {made / file}")[0] == 0
        travelled[file] = read(folder / f"{name}.tourney", reading.everything)
    (backup,) = (folder / "club.tourney-backups").glob("*.tourney")
    reading.put_outside_files(made / "outside", folder / "club.tourney")
    return {
        "club": read(folder / "club.tourney", reading.everything),
        "preferences": read(folder / "club.tourney", reading.preferences),
        "backup": read(backup, reading.everything),
        "tournament_files": travelled,
    }


def _answers(made):
    from tests.formats import questions
    from tests.formats.asking import answer

    groups = {"reading": questions.READING, "estimates": questions.ESTIMATES, "changing": questions.CHANGING}
    folders = {group: _copy(made, group) for group in groups}
    return {group: [[line, answer(folders[group], line)] for line in groups[group]] for group in groups}


def _words(made):
    from tests.formats import questions, reading
    from tests.formats.asking import NOW, run
    from tourney import Club
    from tourney.club.actions.commands import COMMANDS
    from tourney.club.setting_keys import KEYS

    def flags(command):
        """With those of its subcommands."""
        options, _, commands = run(made, f"{command} --help")[1].partition("\nCommands:")
        lines = re.findall(r"^  (-[\w-]+(?:, -[\w-]+)?)", options.partition("\nOptions:")[2], re.MULTILINE)
        found = {command: [flag for line in lines for flag in line.split(", ")]}
        for name in re.findall(r"^  (\S+)", commands, re.MULTILINE):
            found |= flags(f"{command} {name}".strip())
        return found

    orders = [
        [night, order.strip().split("; ")]
        for night, text in questions.ORDERS.items()
        for order in re.split(r"[|\n]", text)
    ]
    missing = set(COMMANDS) - {line.split()[0] for _, lines in orders for line in lines}
    missing |= set(KEYS) - set(questions.SETTINGS)
    assert not missing, missing
    with Club(_copy(made, "words") / "club.tourney", now=lambda: NOW) as club:
        kept = reading.settings(club.new("Every key", settings=questions.SETTINGS))
    return {"flags": flags(""), "orders": orders, "settings": {"given": questions.SETTINGS, "kept": kept}}


def _routes(made, checkout, phones):
    from tests.formats.asking import fetch, serving
    from tests.formats.questions import SERVED

    source = (checkout / "tourney/web/routes.py").read_text(encoding="utf-8")
    routes = [
        f"{'POST' if 'POST' in rest else 'GET'} {path}"
        for path, rest in re.findall(r'Route\("(/api/\w+)"(.*)', source)
    ]
    routes += ["GET /", "GET /director", "GET /seat"]
    folder, answers = _copy(made, "routes"), {}
    for night in SERVED:
        with serving(folder, night) as port:
            answers[night] = {route: fetch(port, route) for route in routes}
        routes = ["GET /api/state"]
    return {"phones": phones, "answers": answers}


def _python(checkout, project):
    from tests.formats.surface import manual_of, offered

    return {
        "names": offered(checkout),
        "examples": re.findall(r"```python\n(.*?)```", manual_of(checkout), re.DOTALL),
        "programs": {kind: list(project[kind]) for kind in ("scripts", "gui-scripts")},
    }


def _write(path, value):
    path.write_text(_laid_out(json.loads(json.dumps(value))) + "\n", encoding="utf-8")


def _laid_out(value, indent=""):
    """Whatever is short stays on one line."""
    text, inner = json.dumps(value, ensure_ascii=False), f"{indent} "
    if len(text) <= 300 or not isinstance(value, dict | list):
        return text
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _laid_out(each, inner) for each in value) + f"\n{indent}]"
    items = (f"{inner}{_laid_out(key)}: {_laid_out(each, inner)}" for key, each in value.items())
    return "{\n" + ",\n".join(items) + f"\n{indent}}}"


if __name__ == "__main__":
    start(Path(sys.argv[1]).resolve())
