"""Random literals of the simple types."""

import random

from world import FLOATS, SIZED_INTEGERS

WORDS = ["", "a", "fig", "Pear", "plum", "kiwi lime", "a,b,,c", "42", "-7", "2.5", " pad ", "banana", "Zoo"]
UNUSUAL_WORDS = ["café", "e\\u{301}t\\u{E9}", "👍🏽ok", 'q\\"t', "it's", "t\\tb", "ß"]
CHARACTERS = ["a", "b", "n", "Z", "7", " ", ",", "é"]
FRACTIONS = ["0.0", "0.1", "0.5", "1.0", "1.5", "2.5", "3.75", "-0.25", "-4.5", "12.125", "100.0", "1e-3", "1e6"]
SIMPLE_TYPES = ["Int", "String", "Bool", "Character", *SIZED_INTEGERS, *FLOATS]


def literal(name: str, has_context: bool, source: random.Random) -> str:
    """Writes a literal. Without a context, the text itself settles the type."""
    text = _bare_literal(name, source)
    if name in FLOATS and has_context and source.random() < 0.3:
        return str(source.randint(0, 9))
    if has_context:
        return text
    # A bare Double is left out, because Foundation makes a comparison of two such literals ambiguous.
    if name in ("Int", "String", "Bool"):
        return f"({text})" if text.startswith("-") else text
    return source.choice([f"{name}({text})", f"({text} as {name})"])


def _bare_literal(name: str, source: random.Random) -> str:
    if name == "Int":
        return source.choice(["0x1F", "0b101", "1_000"]) if source.random() < 0.05 else str(source.randint(-4, 20))
    if name == "String":
        return '"' + source.choice(UNUSUAL_WORDS if source.random() < 0.12 else WORDS) + '"'
    if name == "Character":
        return f'"{source.choice(CHARACTERS)}"'
    if name == "Bool":
        return source.choice(["true", "false"])
    if name in FLOATS:
        return source.choice(FRACTIONS)
    bits = int(name.removeprefix("U").removeprefix("Int") or "64")
    lowest = 0 if name.startswith("U") else -(2 ** (bits - 1))
    highest = lowest + 2**bits - 1
    return str(source.choice([lowest, highest, source.randint(lowest, highest), source.randint(0, 100), 1, 3]))
