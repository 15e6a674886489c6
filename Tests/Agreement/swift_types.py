"""Swift types as trees: reading, spelling and matching them."""

import re
from dataclasses import dataclass

TOKEN = re.compile(r"any \w+|\w+|\S")


@dataclass(frozen=True)
class Type:
    """A named type with its generic arguments. A name of one letter is a type variable."""

    name: str
    arguments: tuple["Type", ...] = ()

    @property
    def is_variable(self) -> bool:
        return len(self.name) == 1

    def __str__(self) -> str:
        parts = [str(argument) for argument in self.arguments]
        match self.name:
            case "Array":
                return f"[{parts[0]}]"
            case "Dictionary":
                return f"[{parts[0]}: {parts[1]}]"
            case "Optional" if parts[0].startswith("any "):
                return f"({parts[0]})?"
            case "Optional":
                return f"{parts[0]}?"
            case "Tuple":
                return f"({', '.join(parts)})"
        return f"{self.name}<{', '.join(parts)}>" if parts else self.name


Bindings = dict[str, Type]


def parse(text: str) -> Type:
    """Reads a type as Swift spells it."""
    return _read(TOKEN.findall(text))


def _read(tokens: list[str]) -> Type:
    first = tokens.pop(0)
    if first == "[":
        parts = _read_list(tokens)
        result = Type("Array" if len(parts) == 1 else "Dictionary", parts)
    elif first == "(":
        parts = _read_list(tokens)
        result = parts[0] if len(parts) == 1 else Type("Tuple", parts)
    elif _skip(tokens, "<"):
        result = Type(first, _read_list(tokens))
    else:
        result = Type(first)
    while _skip(tokens, "?"):
        result = Type("Optional", (result,))
    return result


def _read_list(tokens: list[str]) -> tuple[Type, ...]:
    """Reads types up to and including the closing bracket."""
    parts = [_read(tokens)]
    while tokens.pop(0) in (",", ":"):
        parts.append(_read(tokens))
    return tuple(parts)


def _skip(tokens: list[str], expected: str) -> bool:
    if tokens[:1] != [expected]:
        return False
    tokens.pop(0)
    return True


def match(pattern: Type, actual: Type, bindings: Bindings) -> bool:
    """Tells whether the pattern can stand for the type, and binds its variables on the way."""
    if pattern.is_variable:
        return bindings.setdefault(pattern.name, actual) == actual
    if pattern.name != actual.name or len(pattern.arguments) != len(actual.arguments):
        return False
    pairs = zip(pattern.arguments, actual.arguments, strict=True)
    return all(match(inner, other, bindings) for inner, other in pairs)


def substitute(pattern: Type, bindings: Bindings) -> Type:
    if pattern.is_variable:
        return bindings.get(pattern.name, pattern)
    return Type(pattern.name, tuple(substitute(argument, bindings) for argument in pattern.arguments))


def variables_in(pattern: Type) -> list[str]:
    if pattern.is_variable:
        return [pattern.name]
    return [name for argument in pattern.arguments for name in variables_in(argument)]
