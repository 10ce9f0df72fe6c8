"""Named JSON documents of one kind: the club's preferences, its presets, its payout tables."""

from typing import Generic, TypeVar

from msgspec import json

from tourney.store.club_file import ClubFile
from tourney.store.faults import plainly
from tourney.store.models import DocumentRow

T = TypeVar("T")


class Documents(Generic[T]):
    """`shape` is any type that msgspec can decode. What is stored must stay readable: only add to a shape."""

    def __init__(self, file: ClubFile, kind: str, shape: type[T]) -> None:
        self._file, self._kind, self._shape = file, kind, shape

    def all(self) -> dict[str, T]:
        query = DocumentRow.select(DocumentRow.name, DocumentRow.body).where(DocumentRow.kind == self._kind)
        return {name: self._decoded(body) for name, body in self._file.rows(query.order_by(DocumentRow.name))}

    def get(self, name: str) -> T | None:
        query = DocumentRow.select(DocumentRow.body).where(
            DocumentRow.kind == self._kind, DocumentRow.name == name
        )
        for (body,) in self._file.rows(query):
            return self._decoded(body)
        return None

    def put(self, name: str, document: T) -> None:
        with self._file.writing():
            self._file.run(
                DocumentRow.insert(
                    kind=self._kind, name=name, body=json.encode(document)
                ).on_conflict_replace()
            )

    def delete(self, name: str) -> None:
        with self._file.writing():
            self._file.run(
                DocumentRow.delete().where(DocumentRow.kind == self._kind, DocumentRow.name == name)
            )

    def _decoded(self, body: bytes) -> T:
        with plainly(self._file.path):
            return json.decode(body, type=self._shape)
