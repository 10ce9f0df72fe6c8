"""Says, in every row that is stored meanwhile, which phone asked for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from msgspec.structs import replace

from tourney.floor.phrases import stored
from tourney.floor.phrases.stored import Signature
from tourney.store.tournaments import LogRow

_signature: ContextVar[Signature | None] = ContextVar("signature", default=None)


@contextmanager
def signed_by(signature: Signature) -> Iterator[None]:
    token = _signature.set(signature)
    try:
        yield
    finally:
        _signature.reset(token)


def signed(row: LogRow) -> LogRow:
    signature = _signature.get()
    if signature is None:
        return row
    return replace(row, phrases=stored.with_signature(row.phrases, signature))


def device_now() -> str:
    """Nothing for the computer itself."""
    return _device(_signature.get())


def device_of(row: LogRow) -> str:
    if not row.phrases:
        return ""
    return _device(stored.decode(row.phrases).signature)


def _device(signature: Signature | None) -> str:
    if signature is None:
        return ""
    return signature.device
