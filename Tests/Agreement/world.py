"""What one program has declared so far: its types, and the expressions and statements that they allow."""

import random
from dataclasses import dataclass, field

from swift_types import Bindings, Type, parse, substitute, variables_in

# A printable type has the same description in every run. A plain type holds no reference and no closure.
DATA = frozenset({"printable", "plain", "equatable", "codable"})
ORDERED = DATA | {"comparable"}
PRINTABLE = frozenset({"printable"})
SIZED_INTEGERS = ["Int8", "UInt8", "Int16", "UInt16", "Int32", "UInt32", "Int64", "UInt64", "UInt"]
FLOATS = ["Double", "Float", "CGFloat"]

# A generic type has a trait when it is listed here and all its arguments have it. Equatable types are hashable too.
LIBRARY_TRAITS: dict[str, frozenset[str]] = {
    "Int": ORDERED,
    "String": ORDERED,
    "Bool": DATA,
    "Character": ORDERED - {"codable"},
    "Array": DATA,
    "Optional": DATA,
    "Tuple": frozenset({"printable", "plain"}),
    "Dictionary": frozenset({"plain", "equatable"}),
    "Set": frozenset({"plain", "equatable"}),
    **dict.fromkeys(SIZED_INTEGERS, ORDERED | {"sized"}),
    **dict.fromkeys(FLOATS, ORDERED | {"floating"}),
}

# The letter of a type variable says what it may stand for. Only A and X may stand for an optional.
REQUIREMENTS: dict[str, set[str]] = {
    "X": set(),
    "A": {"printable"},
    "T": {"printable"},
    "U": {"printable"},
    "V": {"printable"},
    "D": {"printable", "plain"},
    "E": {"printable", "equatable"},
    "J": {"printable", "codable"},
    "C": {"comparable"},
    "N": {"sized"},
    "F": {"floating"},
}


@dataclass(frozen=True)
class Form:
    """A template of an expression, with the type that it gives."""

    result: Type
    template: str
    bindings: Bindings
    # A maker builds a value out of simpler types alone, so an expression can always end in makers.
    is_maker: bool = False
    # Such a form, like `nil` or `.north`, is only valid where the expected type is known.
    needs_context: bool = False
    # The forms of the library have no side effects. Those of the program may have some.
    is_library: bool = False


@dataclass(frozen=True)
class Statement:
    template: str
    bindings: Bindings = field(default_factory=dict)


@dataclass(frozen=True)
class Member:
    """A property. In a generic type, the variable T stands for the first argument."""

    name: str
    type: Type
    is_mutable: bool = True


class World:
    """Forms are added only after the code behind them is written, so no program recurses by accident."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.random = random.Random(seed)
        self.declarations: list[str] = []
        self.forms: list[Form] = []
        self.statements: list[Statement] = []
        # Scenes are statements for the top level of the entry function, where they may await and throw.
        self.scenes: list[Statement] = []
        self.traits = dict(LIBRARY_TRAITS)
        self.members: dict[str, list[Member]] = {}
        self.classes: set[str] = set()
        self.own_types: list[Type] = []
        self._name_count = 0
        names = ["Int", "Int", "Int", "String", "String", "Bool", "Character", "Double"]
        names += [self.random.choice(SIZED_INTEGERS), self.random.choice(FLOATS)]
        self.library_types = [Type(name) for name in names]

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def fresh(self, stem: str) -> str:
        self._name_count += 1
        return f"{stem}{self._name_count}"

    def fresh_global(self, stem: str) -> str:
        return f"{self.fresh(stem)}_{self.seed}"

    def parse(self, text: str) -> Type:
        return parse(text.replace("§", str(self.seed)))

    def traits_of(self, subject: Type) -> frozenset[str]:
        return self.traits[subject.name].intersection(*map(self.traits_of, subject.arguments))

    def allows(self, variable: str, subject: Type) -> bool:
        if subject.name == "Optional" and variable not in "AX":
            return False
        return REQUIREMENTS[variable] <= self.traits_of(subject)

    def allows_all(self, bindings: Bindings) -> bool:
        return all(self.allows(variable, subject) for variable, subject in bindings.items())

    def pick_type(self, variable: str, only_plain: bool = False) -> Type:
        """Picks a type that the variable may stand for."""
        while True:
            candidate = self._random_type(variable)
            if only_plain and "plain" not in self.traits_of(candidate):
                continue
            if self.allows(variable, candidate):
                return candidate

    def _random_type(self, variable: str) -> Type:
        if variable == "X" and self.chance(0.25):
            return self.resolve(parse(self.random.choice(["[C: T]", "[String: Int]", "Set<C>"])), {})
        if self.chance(0.4 if variable in "AX" else 0.12):
            return self.resolve(parse(self.random.choice(["[T]", "[T]", "[Int]", "T?", "T?", "(T, U)", "[T?]"])), {})
        if self.own_types and self.chance(0.45):
            return self.random.choice(self.own_types)
        return self.random.choice(self.library_types)

    def resolve(self, pattern: Type, bindings: Bindings, only_plain: bool = False) -> Type:
        """Fills in the pattern, and picks a type for each variable that has none yet."""
        for variable in variables_in(pattern):
            if variable not in bindings:
                bindings[variable] = self.pick_type(variable, only_plain)
        return substitute(pattern, bindings)

    def add_type(self, name: str, traits: frozenset[str], members: list[Member] | None = None) -> Type:
        """Adds a type that is not generic. The caller adds a maker for it before it writes any more code."""
        added = self.parse(name)
        self.traits[added.name] = traits
        self.members[added.name] = members or []
        self.own_types.append(added)
        return added

    def add_forms(self, table: str, bindings: Bindings | None = None, is_library: bool = False) -> None:
        """Adds a form for each line `Type :: template`. A maker starts with `make`; `bare` asks for a context."""
        for line in table.strip().splitlines():
            head, template = line.strip().split(" :: ", 1)
            is_maker = head.startswith("make ")
            needs_context = head.startswith("bare ")
            result = self.parse(head.removeprefix("make ").removeprefix("bare "))
            self.forms.append(Form(result, template, bindings or {}, is_maker, needs_context, is_library))

    def add_statements(self, table: str, bindings: Bindings | None = None) -> None:
        self.statements += paragraphs(table, bindings)

    def add_scenes(self, table: str, bindings: Bindings | None = None) -> None:
        self.scenes += paragraphs(table, bindings)


def paragraphs(table: str, bindings: Bindings | None = None) -> list[Statement]:
    """Makes a statement of each run of lines between empty ones."""
    return [Statement(text, bindings or {}) for text in table.strip("\n").split("\n\n") if text.strip()]
