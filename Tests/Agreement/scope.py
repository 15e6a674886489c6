"""The variables that are visible at a point of a program, and the properties that they lead to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from swift_types import Type, substitute
from world import Member, World


@dataclass(frozen=True)
class Variable:
    """A variable, or a path of properties that starts at one."""

    text: str
    type: Type
    is_mutable: bool = False
    # An escaping closure may capture neither an `inout` parameter nor, without saying so, `self`.
    may_escape: bool = True


@dataclass(frozen=True)
class Scope:
    variables: tuple[Variable, ...] = ()
    # This is how many more levels of statements may nest here.
    nesting: int = 1
    # Code that runs concurrently, or an unspecified number of times, must have no side effects.
    is_pure: bool = False

    def adding(self, variable: Variable) -> "Scope":
        return replace(self, variables=(*self.variables, variable))

    def escaping(self) -> "Scope":
        return replace(self, variables=tuple(variable for variable in self.variables if variable.may_escape))

    def concurrent(self, world: World) -> "Scope":
        constants = [variable for variable in self.variables if not variable.is_mutable]
        shareable = [variable for variable in constants if variable.type in world.library_types]
        return Scope(tuple(shareable), nesting=0, is_pure=True)

    def paths(self, world: World) -> list[Variable]:
        return [path for variable in self.variables for path in _paths_from(variable, world, 2)]


def _paths_from(base: Variable, world: World, depth: int) -> Iterator[Variable]:
    yield base
    if depth == 0:
        return
    members = world.members.get(base.type.name, [])
    if base.type.name == "Tuple":
        members = [Member(str(index), part) for index, part in enumerate(base.type.arguments)]
    is_writable = base.is_mutable or base.type.name in world.classes
    for member in members:
        member_type = substitute(member.type, dict(zip("T", base.type.arguments, strict=False)))
        path = Variable(f"{base.text}.{member.name}", member_type, is_writable and member.is_mutable)
        yield from _paths_from(path, world, depth - 1)
