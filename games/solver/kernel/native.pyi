"""C types and functions, as the type checker sees them. native.pxi defines them."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeAlias, TypeVar

_Definition = TypeVar("_Definition", bound=Callable[..., object])

Void: TypeAlias = None
Bool: TypeAlias = bool
Int: TypeAlias = int
Seconds: TypeAlias = float
Bits: TypeAlias = int  # unsigned, 64 bits
IntRow: TypeAlias = list[int]  # a C array of 128, with an entry for each place (see places.py)
BitsRow: TypeAlias = list[int]
CardSet: TypeAlias = list[int]  # two `Bits`, one for each deck
IntBuffer: TypeAlias = list[int]  # zeroed heap memory, which its owner must `free`
BitsBuffer: TypeAlias = list[int]

nogil: AbstractContextManager[None]

def native(definition: _Definition) -> _Definition:
    """Marks a class with C fields, or a C function that needs no GIL and raises nothing."""

def declare(kind: type[int], value: int) -> int:
    """Gives a module-level constant a C type."""

def clock_seconds() -> Seconds: ...
def count_bits(bits: Bits) -> Int: ...
def lowest_bit(bits: Bits) -> Int:
    """The index of the lowest bit that is set. `bits` must not be 0."""

def fetch_soon(buffer: BitsBuffer, index: Int) -> Void:
    """Start loading an item into the CPU's cache."""

def bit(index: Int) -> Bits:
    """`1 << (index % 64)`, so both copies of a card give the bit of their face."""

def scramble(value: Bits) -> Bits:
    """A hash function: different values give different results, which look random."""

def new_ints(count: Int) -> IntBuffer: ...
def new_bits(count: Int) -> BitsBuffer: ...
def free(buffer: IntBuffer | BitsBuffer) -> Void: ...
