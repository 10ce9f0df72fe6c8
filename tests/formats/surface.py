"""The Python names that a release offers, and how each may be called."""

import inspect
import re
from importlib import import_module


def manual_of(checkout):
    pages = (checkout / "data" / "manual" / name for name in ("python.md", "hand-engine.md"))
    return "\n".join(page.read_text(encoding="utf-8") for page in pages)


def offered(checkout):
    """`module:name` or `module:Class.member`, with its parameters; None for what is not called."""
    manual, names = manual_of(checkout), []
    for path in sorted((checkout / "tourney").rglob("*.py")):
        if re.search(r"^__all__", path.read_text(encoding="utf-8"), re.MULTILINE):
            module = ".".join(path.relative_to(checkout).with_suffix("").parts).removesuffix(".__init__")
            names += [f"{module}:{name}" for name in import_module(module).__all__]
    for module, imported in re.findall(r"^from (\S+) import (.+)", manual, re.MULTILINE):
        names += [f"{module}:{name}" for name in imported.split(", ")]
    mentioned = {*re.findall(r"\.([a-z]\w+)", manual), *re.findall(r"`([a-z]\w+)\(", manual)}
    for name in list(names):
        if (
            re.match(r"tourney(:|\.cards|\.hands)", name)
            and _is_ours(cls := find(name))
            and inspect.isclass(cls)
        ):
            names += [f"{name}.{member}" for member in dir(cls) if member in mentioned]
    return {name: parameters(find(name)) for name in sorted(names)}


def find(name):
    module, _, path = name.partition(":")
    found = import_module(module)
    for part in path.split("."):
        found = getattr(found, part)
    return found


def parameters(thing):
    """As Python writes them, less types and values: `a, b=, *, c=`."""
    if not callable(thing) or not _is_ours(thing):
        return None
    try:
        signature = inspect.signature(thing)
    except ValueError:  # an exception that takes what Python's own do
        return None
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in signature.parameters.values()
    ]
    return str(inspect.Signature(bare))[1:-1].replace("Ellipsis", "")


def _is_ours(thing):
    return getattr(thing, "__module__", "").startswith("tourney")


def check_accepts(thing, pinned):
    """Raises unless every call that suited the pinned parameters still means the same."""
    signature = inspect.signature(thing)
    words = [word for word in pinned.split(", ") if word]
    keyword_from = next((n for n, word in enumerate(words) if word.startswith("*")), len(words))
    named_from = words.index("/") + 1 if "/" in words else 0
    plain = [(n, word.rstrip("="), word.endswith("=")) for n, word in enumerate(words) if word[0] not in "*/"]

    positional = [name for n, name, _ in plain if n < keyword_from]
    keywords = {name: name for n, name, _ in plain if n > keyword_from}
    bound = signature.bind(*positional, **keywords).arguments
    for n, name, _ in plain:
        if named_from <= n < keyword_from and bound.get(name) != name:
            raise TypeError(f"{name} is no longer parameter {n + 1}")

    unnamed = [name for n, name, _ in plain if n < named_from]
    signature.bind(*unnamed, **{name: name for n, name, _ in plain if n >= named_from})
    signature.bind(
        *unnamed, **{name: name for n, name, optional in plain if n >= named_from and not optional}
    )

    kinds = {each.kind for each in signature.parameters.values()}
    for word in words:
        kind = inspect.Parameter.VAR_KEYWORD if word.startswith("**") else inspect.Parameter.VAR_POSITIONAL
        if word.startswith("*") and word != "*" and kind not in kinds:
            raise TypeError(f"{word} is no longer taken")
