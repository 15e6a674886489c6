"""The typed grammar: it fills the holes of templates with random expressions and statements.

In a template, `§` is the seed, `¤name` is a fresh local name, and `¶` is a label that names its source line.
A hole is written between `«` and `»`, and may use the type variables of `world.REQUIREMENTS`:

    «T»               an expression that has type T without help from its context
    «~T»              an expression for a context that expects T, so also `nil`, `.member` or a bare literal
    «x: T => U»       an expression of type U that may use x
    «literal T»       an expression that uses no variable
    «place T»         something to assign to; the same hole gives the same place throughout a template
    «type T»          the spelling of the type
    «one a b c»       one of the words
    «number 1 5»      a number in the closed range
    «note T: text»    a statement that adds the value of the text to the transcript
    «let x: T»        `let x`, visible from the next line on; `«var x: T»` is alike
    «bind x: T»       `x`, visible in the lines indented under this one
    «parameter x: T»  `x: T`, visible likewise; `«inout x: T»` is alike

These holes fill a whole line:

    «block»           a few statements
    «body T»          a few statements that end by returning T
    «self T»          nothing, but makes `self` visible; `«mutating T»` also lets it change
    «known x: T»      nothing, but makes visible a constant that the template declared itself
    «escaping»        nothing, but hides what an escaping closure may not capture
    «concurrent»      nothing, but hides what a concurrent task may not use
"""

import re
import textwrap
from dataclasses import replace

from literals import SIMPLE_TYPES, literal
from scope import Scope, Variable
from swift_types import Bindings, Type, match
from world import Form, Statement, World

HOLE = re.compile("«(.*?)»")
SELF_ASSIGNMENT = re.compile(r"(?<![\w.])((?:self\.)?([\w.]+)) = ((?:self\.)?\2)(?=$| })")
EXPRESSION_DEPTH = 2


class NoPlaceError(Exception):
    """A template assigns to a type of which nothing mutable is in scope."""


def shown(subject: Type, text: str) -> str:
    """Writes an interpolation that describes the value in the same way in every run."""
    if subject.name == "Dictionary":
        return f"\\({text}.sorted(by: {{ $0.key < $1.key }}))"
    if subject.name == "Set":
        return f"\\({text}.sorted())"
    return f"\\({text})"


class Writer:
    def __init__(self, world: World, common_statements: list[Statement]) -> None:
        self.world = world
        self.common_statements = common_statements

    def declare(self, template: str, bindings: Bindings | None = None) -> Bindings:
        """Adds top-level declarations, and returns the types that were picked for their variables."""
        scope = Scope(nesting=2 if self.world.chance(0.35) else 0)
        expansion = Expansion(self, scope, bindings or {}, EXPRESSION_DEPTH - 1)
        self.world.declarations += expansion.lines(template)
        return expansion.bindings

    def expression(self, wanted: Type, scope: Scope, depth: int, has_context: bool = False) -> str:
        world = self.world
        paths = [path for path in scope.paths(world) if path.type == wanted]
        if paths and world.chance(0.8 if depth <= 0 else 0.25):
            return self.spell(world.random.choice(paths))
        if wanted.name in SIMPLE_TYPES and (depth <= 0 or world.chance(0.15)):
            return literal(wanted.name, has_context, world.random)
        choices: list[tuple[Form, Bindings]] = []
        for form in world.forms:
            if not _is_usable(form, scope, depth, has_context):
                continue
            bindings = dict(form.bindings)
            if match(form.result, wanted, bindings) and world.allows_all(bindings):
                choices.append((form, bindings))
        weights = [_weight(form) for form, _ in choices]
        form, bindings = world.random.choices(choices, weights)[0]
        return Expansion(self, scope, bindings, depth - 1).fill(self.rename(form.template))

    def spell(self, path: Variable) -> str:
        return path.text.removeprefix("self.") if self.world.chance(0.7) else path.text

    def rename(self, template: str) -> str:
        """Puts in the seed and fresh local names."""
        suffix = self.world.fresh("") if "¤" in template else ""
        return re.sub(r"¤([a-zA-Z]+)", rf"\g<1>{suffix}", template).replace("§", str(self.world.seed))

    def statement(self, statement: Statement, scope: Scope, depth: int) -> tuple[list[str], Scope]:
        """Writes the statement, and returns it with the scope that follows it."""
        expansion = Expansion(self, scope, statement.bindings, depth)
        lines = expansion.lines(statement.template)
        return lines, expansion.scope_at(0)

    def random_statement(self, scope: Scope, depth: int) -> tuple[list[str], Scope]:
        world = self.world
        while True:
            is_own = bool(world.statements) and world.chance(0.3)
            statement = world.random.choice(world.statements if is_own else self.common_statements)
            if scope.nesting <= 0 and "«block»" in statement.template:
                continue
            if scope.nesting <= 0 and statement.template.count("\n") > 2:
                continue
            try:
                return self.statement(statement, scope, depth)
            except NoPlaceError:
                continue

    def block(self, scope: Scope) -> tuple[list[str], Scope]:
        lines: list[str] = []
        scope = replace(scope, nesting=scope.nesting - 1)
        for _ in range(self.world.random.choice([1, 1, 2])):
            added, scope = self.random_statement(scope, 1)
            lines += added
        return lines, scope

    def body(self, result: Type, scope: Scope) -> list[str]:
        if self.world.chance(0.35):
            return [self.expression(result, scope, EXPRESSION_DEPTH, has_context=True)]
        lines, scope = self.block(scope)
        if self.world.chance(0.3):
            early_exit = self.world.random.choice(
                [
                    "guard «Bool» else { return «~X» }",
                    "if «Bool» { return «~X» }",
                    "guard «let ¤found: T» = «T?» else { return «~X» }",
                    'defer { note§("¶ \\(«A»)") }',
                ]
            )
            added, scope = self.statement(Statement(early_exit, {"X": result}), scope, 1)
            lines += added
        return [*lines, "return " + self.expression(result, scope, EXPRESSION_DEPTH, has_context=True)]


def _is_usable(form: Form, scope: Scope, depth: int, has_context: bool) -> bool:
    if form.needs_context:
        return has_context and not (scope.is_pure and not form.is_library)
    if form.is_maker:
        return True
    return depth > 0 and (form.is_library or not scope.is_pure)


def _weight(form: Form) -> float:
    """Favours the program's own forms, and holds back those that fit every type."""
    weight = 1.0 if form.is_library else 3.0
    if form.result.is_variable and form.result.name not in form.bindings and form.result.name not in "NF":
        return weight / 3
    return weight * 2 if form.needs_context else weight


class Expansion:
    """One use of a template. Indentation tells how far each of its variables is visible."""

    def __init__(self, writer: Writer, scope: Scope, bindings: Bindings, depth: int) -> None:
        self.writer = writer
        self.world = writer.world
        self.bindings = dict(bindings)
        self.depth = depth
        self.scope = scope
        self.scopes = [(0, scope)]
        self.indent = 0
        self.places: dict[str, str] = {}

    def scope_at(self, indent: int) -> Scope:
        while self.scopes[-1][0] > indent:
            self.scopes.pop()
        return self.scopes[-1][1]

    def lines(self, template: str) -> list[str]:
        text = self.writer.rename(textwrap.dedent(template).strip("\n"))
        # Places come first, because they settle type variables that the other holes then follow.
        for hole in re.findall("«place (.*?)»", text):
            self._choose_place(hole)
        result: list[str] = []
        for line in filter(str.strip, text.splitlines()):
            self.indent = len(line) - len(line.lstrip())
            self.scope = self.scope_at(self.indent)
            result += [" " * self.indent + filled for filled in self._line(line.strip())]
        return result

    def fill(self, text: str) -> str:
        return HOLE.sub(lambda hole: self._hole(hole[1]), text)

    def _line(self, line: str) -> list[str]:
        command, _, rest = line.removeprefix("«").removesuffix("»").partition(" ")
        match command if line.startswith("«") else "":
            case "block":
                return self.writer.block(self.scope)[0]
            case "body":
                return self.writer.body(self._type(rest), self.scope)
            case "self" | "mutating":
                scope = self.scope.adding(Variable("self", self._type(rest), command == "mutating", may_escape=False))
            case "known":
                self._introduce("let", rest)
                return []
            case "escaping":
                scope = self.scope.escaping()
            case "concurrent":
                scope = self.scope.concurrent(self.world)
            case _ if "«" not in line:
                return [line]
            case _:
                # Swift rejects the assignment of a variable to itself.
                return [SELF_ASSIGNMENT.sub(rf'\1 = traced{self.world.seed}("¶", \3)', self.fill(line))]
        self.scopes.append((self.indent, scope))
        return []

    def _hole(self, hole: str) -> str:
        command, _, rest = hole.partition(" ")
        match command:
            case "type":
                return str(self._type(rest))
            case "one":
                return self.world.random.choice(rest.split())
            case "number":
                lowest, highest = rest.split()
                return str(self.world.random.randint(int(lowest), int(highest)))
            case "literal":
                return self.writer.expression(self._type(rest), Scope(is_pure=True), 0)
            case "place":
                return self.places[rest]
            case "note":
                type_text, _, text = rest.rpartition(": ")
                return f'note{self.world.seed}("¶ {shown(self._type(type_text), text)}")'
            case "let" | "var" | "bind" | "parameter" | "inout":
                return self._introduce(command, rest)
        return self._expression(hole)

    def _expression(self, hole: str) -> str:
        parameters, _, wanted = hole.rpartition(" => ")
        scope = self.scope
        for parameter in filter(None, parameters.split("; ")):
            name, _, type_text = parameter.partition(": ")
            scope = scope.adding(Variable(name, self._type(type_text)))
        return self.writer.expression(self._type(wanted.removeprefix("~")), scope, self.depth, wanted.startswith("~"))

    def _introduce(self, command: str, declaration: str) -> str:
        name, _, type_text = declaration.partition(": ")
        variable = Variable(name, self._type(type_text), command in ("var", "inout"), command != "inout")
        indent = self.indent if command in ("let", "var") else self.indent + 1
        self.scopes.append((indent, self.scopes[-1][1].adding(variable)))
        spellings = {
            "bind": name,
            "parameter": f"{name}: {variable.type}",
            "inout": f"{name}: inout {variable.type}",
        }
        return spellings.get(command, f"{command} {name}")

    def _choose_place(self, hole: str) -> None:
        if hole in self.places:
            return
        pattern = self.world.parse(hole)
        choices: list[tuple[Variable, Bindings]] = []
        for path in self.scope.paths(self.world):
            bindings = dict(self.bindings)
            if path.is_mutable and match(pattern, path.type, bindings) and self.world.allows_all(bindings):
                choices.append((path, bindings))
        if not choices:
            raise NoPlaceError
        path, self.bindings = self.world.random.choice(choices)
        self.places[hole] = self.writer.spell(path)

    def _type(self, text: str) -> Type:
        """Resolves a type. A lone free variable often takes the type of something in scope, so that it gets used."""
        if len(text) == 1 and text not in self.bindings and self.world.chance(0.5):
            nearby = [path.type for path in self.scope.paths(self.world) if self.world.allows(text, path.type)]
            if nearby:
                self.bindings[text] = self.world.random.choice(nearby)
        # The initialiser of a type that is not plain may have side effects.
        return self.world.resolve(self.world.parse(text), self.bindings, only_plain=self.scope.is_pure)
