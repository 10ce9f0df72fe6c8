"""The names that release 0.1.0 offered at this path."""

from tourney.formats.structures.structure_files import (
    ReadStructure,
    parse_structure,
    preview_file,
    preview_text,
    read_structure,
    write_structure,
)

__all__ = [
    "ReadStructure",
    "parse_structure",
    "preview_file",
    "preview_text",
    "read_structure",
    "write_structure",
]
