"""Generates a whole Swift program from a seed. `python3 generate.py 17` prints one."""

import itertools
import re
import sys
from collections.abc import Callable

import features_effects
import features_extensions
import features_generic
import features_types
from library_forms import LIBRARY_FORMS
from library_statements import LIBRARY_STATEMENTS, TRAPS
from scope import Scope
from world import Form, Statement, World, paragraphs
from writer import EXPRESSION_DEPTH, Writer

Feature = Callable[[Writer], None]

TYPE_FEATURES: list[Feature] = [
    features_types.add_struct,
    features_types.add_raw_enum,
    features_types.add_payload_enum,
]
FEATURES: list[Feature] = [
    *TYPE_FEATURES,
    features_types.add_struct,
    features_types.add_classes,
    features_types.add_protocol,
    features_generic.add_function,
    features_generic.add_inout_function,
    features_generic.add_higher_order,
    features_generic.add_generic_box,
    features_generic.add_associated_types,
    features_generic.add_operators,
    features_generic.add_overloads,
    features_generic.add_key_paths,
    features_generic.add_property_wrappers,
    features_generic.add_result_builder,
    features_extensions.add_library_extensions,
    features_extensions.add_ordered_struct,
    features_extensions.add_option_set,
    features_extensions.add_stored_closure,
    features_extensions.add_initializer_chain,
    features_effects.add_errors,
    features_effects.add_lifetimes,
    features_effects.add_static_state,
    features_effects.add_coding,
    features_effects.add_observation,
    features_effects.add_concurrency,
]
COMMON_STATEMENTS = [statement for table in LIBRARY_STATEMENTS for statement in paragraphs(table)]
DECLARATION_LINES = 70
RANDOM_STATEMENT_LINES = 25
TRAP_CHANCE = 0.03

PRELUDE = r"""
enum Log§ { static var lines: [String] = [] }
func note§(_ line: String) { Log§.lines.append(line) }
func traced§<Value>(_ label: String, _ value: Value) -> Value { note§(label); return value }
"""


def generate(seed: int) -> str:
    world = World(seed)
    for table in LIBRARY_FORMS:
        world.add_forms(table, is_library=True)
    writer = Writer(world, COMMON_STATEMENTS)
    writer.declare(PRELUDE)
    world.add_forms('A :: traced§("¶", «A»)')
    first_feature_form = len(world.forms)
    world.random.choice(TYPE_FEATURES)(writer)
    features = list(FEATURES)
    world.random.shuffle(features)
    while len(world.declarations) < DECLARATION_LINES:
        features.pop()(writer)
    body = _entry_body(writer, world.forms[first_feature_form:])
    imports = ["import Foundation"]
    if any("@Observable" in line for line in world.declarations):
        imports.append("import Observation")
    lines = [
        *imports,
        *world.declarations,
        f"func run{seed}() async throws -> String {{",
        *(f"  {line}" for line in body),
        f'  return Log{seed}.lines.joined(separator: "\\n")',
        "}",
    ]
    return "".join(_labelled(line, number) + "\n" for number, line in enumerate(lines, 1))


def _entry_body(writer: Writer, feature_forms: list[Form]) -> list[str]:
    """Declares variables, mixes the features' scenes and forms with random statements, and notes the variables."""
    world = writer.world
    scope = Scope(nesting=2)
    lines: list[str] = []

    def write(statement: Statement, depth: int = 1) -> None:
        nonlocal scope
        added, scope = writer.statement(statement, scope, depth)
        lines.extend(added)

    for subject in [*world.own_types[-3:], world.pick_type("X"), world.pick_type("X"), world.parse("Int")]:
        write(Statement("«var ¤v: X»: «type X» = «~X»", {"X": subject}))
    observable = [form for form in feature_forms if not form.needs_context and not form.is_maker]
    planned = world.random.sample(world.scenes, min(4, len(world.scenes)))
    planned += [_observation(world, form) for form in world.random.sample(observable, min(8, len(observable)))]
    world.random.shuffle(planned)
    random_lines = 0
    while planned or random_lines < RANDOM_STATEMENT_LINES:
        if planned and (random_lines >= RANDOM_STATEMENT_LINES or world.chance(0.55)):
            write(planned.pop())
            continue
        added, scope = writer.random_statement(scope, world.random.randint(1, EXPRESSION_DEPTH))
        lines.extend(added)
        random_lines += len(added)
    for variable in scope.variables:
        if variable.is_mutable:
            write(Statement(f"«note X: {variable.text}»", {"X": variable.type}))
    if world.chance(TRAP_CHANCE):
        writer.declare("func opaque§<Value>(_ value: Value) -> Value { value }")
        write(world.random.choice(paragraphs(TRAPS)))
    return lines


def _observation(world: World, form: Form) -> Statement:
    """Makes a statement that notes the value of the form."""
    bindings = dict(form.bindings)
    result = world.resolve(form.result, bindings)
    return Statement(f"«let ¤seen: {result}» = {form.template}\n«note {result}: ¤seen»", bindings)


def _labelled(line: str, number: int) -> str:
    """Labels the transcript entries of line 40 as L40, L40.2, L40.3 and so on."""
    labels = itertools.chain([f"L{number}"], (f"L{number}.{index}" for index in itertools.count(2)))
    return re.sub("¶", lambda _: next(labels), line)


if __name__ == "__main__":
    print(generate(int(sys.argv[1])), end="")
