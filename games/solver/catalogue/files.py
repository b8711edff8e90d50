"""Reads and appends to the catalogue's files. Rows are never changed or removed.

A game has one file of deals for ordinary play and, if it has dailies, one file of those.
"""

from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias, get_args

from games.engine import Variant

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
Purpose: TypeAlias = Literal["daily", "play"]

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
FOLDER = Path(__file__).parent / "data"
HEADER = "catalogue 1: deal difficulty line"

_BY_NAME: dict[str, Difficulty] = {name: name for name in DIFFICULTIES}


class Row(NamedTuple):
    deal: int
    difficulty: Difficulty
    packed_line: str


def purposes_of(variant: Variant) -> tuple[Purpose, ...]:
    return ("daily", "play") if variant.has_daily else ("play",)


def file_path(variant: Variant, purpose: Purpose, folder: Path = FOLDER) -> Path:
    return folder / f"{variant.key}-{purpose}.txt"


def read_rows(path: Path) -> list[Row]:
    header, _, body = path.read_text(encoding="utf-8").partition("\n")
    if header != HEADER:
        raise ValueError(f"{path} is not a catalogue that this version can read.")
    try:
        rows = map(str.split, body.splitlines())
        return [Row(int(deal), _BY_NAME[difficulty], line) for deal, difficulty, line in rows]
    except (KeyError, ValueError) as error:
        raise ValueError(f"{path} has a damaged row: {error}.") from error


def append_row(path: Path, row: Row) -> None:
    header = "" if path.exists() else f"{HEADER}\n"
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write(f"{header}{row.deal} {row.difficulty} {row.packed_line}\n")
