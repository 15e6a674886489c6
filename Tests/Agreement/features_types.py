"""Features that declare structs, enums, classes and protocols of random shape."""

from swift_types import Type
from world import DATA, ORDERED, PRINTABLE, Member, World
from writer import Writer, shown

CASE_NAMES = ["north", "east", "south", "west", "upper", "lower"]


def random_members(world: World, letters: str) -> list[Member]:
    count = world.random.randint(1, 3)
    types = [world.pick_type(world.random.choice(letters)) for _ in range(count)]
    return [Member(world.fresh("field"), member_type) for member_type in types]


def shared_traits(world: World, types: list[Type]) -> frozenset[str]:
    return DATA.intersection(*map(world.traits_of, types))


def conformances(traits: frozenset[str]) -> str:
    names = [name for trait, name in [("equatable", "Hashable"), ("codable", "Codable")] if trait in traits]
    return ": " + ", ".join(names) if names else ""


def description(members: list[Member]) -> str:
    return " ".join(shown(member.type, member.name) for member in members)


def stored_property(world: World, member: Member, default: str = "") -> str:
    line = f"  {'var' if member.is_mutable else 'let'} {member.name}: {member.type}{default}"
    if not member.is_mutable or world.chance(0.75):
        return line
    will_set = f"    willSet {{ «note {member.type}: newValue» }}"
    did_set = f"    didSet {{ «note {member.type}: oldValue» }}"
    observers = world.random.choice([[will_set], [did_set], [will_set, did_set]])
    return "\n".join([line + " {", *observers, "  }"])


def add_struct(writer: Writer) -> None:
    world = writer.world
    name = world.fresh_global("Record")
    members = random_members(world, "XAJE")
    if world.chance(0.3):
        members[0] = Member(members[0].name, members[0].type, is_mutable=False)
    traits = shared_traits(world, [member.type for member in members])
    lines = [stored_property(world, member) for member in members]
    arguments = ", ".join(f"{member.name}: «~{member.type}»" for member in members)
    makers = f"make {name} :: {name}({arguments})\nbare {name} :: .init({arguments})"
    if world.chance(0.5):
        counter = Member(world.fresh("count"), Type("Int"))
        members.append(counter)
        lines.append(stored_property(world, counter, " = «number 0 9»"))
        makers += f"\nmake {name} :: {name}({arguments}, {counter.name}: «~Int»)"
    writer.declare("\n".join([f"struct {name}{conformances(traits)} {{", *lines, "}"]))
    if "printable" not in traits:
        text = description(members)
        writer.declare(f'extension {name}: CustomStringConvertible {{ var description: String {{ "<{text}>" }} }}')
    world.add_type(name, traits | PRINTABLE, members)
    world.add_forms(makers)
    for add_member in world.random.sample([add_method, add_mutating_method, add_accessors, add_constant], 2):
        add_member(writer, name)


def add_method(writer: Writer, name: str) -> None:
    method = writer.world.fresh("compute")
    bindings = writer.declare(f"""
        extension {name} {{
          func {method}(with «parameter ¤x: T») -> «type U» {{
            «self {name}»
            «body U»
          }}
        }}""")
    writer.world.add_forms(f"U :: «{name}».{method}(with: «~T»)\nU? :: («{name}?»?.{method}(with: «~T»))", bindings)


def add_mutating_method(writer: Writer, name: str) -> None:
    """The parameter is plain, so that it cannot lead back to the value that is being changed."""
    method = writer.world.fresh("update")
    bindings = writer.declare(f"""
        extension {name} {{
          mutating func {method}(_ «parameter ¤x: D») {{
            «mutating {name}»
            «block»
            «block»
          }}
        }}""")
    statements = f"""
        «place {name}».{method}(«~D»)

        «place {name}?»?.{method}(«literal D»)

        for ¤i in «place [{name}]».indices {{ «place [{name}]»[¤i].{method}(«literal D») }}"""
    scene = f"""
        «var ¤original: {name}» = «{name}»
        «var ¤copy: {name}» = ¤original
        ¤copy.{method}(«~D»)
        note§("¶ \\(¤original) \\(¤copy)")"""
    writer.world.add_statements(statements, bindings)
    writer.world.add_scenes(scene, bindings)


def add_accessors(writer: Writer, name: str) -> None:
    world = writer.world
    stored = world.random.choice(world.members[name])
    if not stored.is_mutable:
        return
    computed = world.fresh("view")
    writer.declare(f"""
        extension {name} {{
          var {computed}: {stored.type} {{
            get {{ {stored.name} }}
            set {{ if «literal Bool» || «Bool» {{ {stored.name} = newValue }} }}
          }}
          subscript(«parameter index: Int») -> {stored.type} {{
            get {{ index > «number 0 9» ? {stored.name} : «{stored.type}» }}
            set {{ «note Int: index»; {stored.name} = newValue }}
          }}
        }}""")
    world.members[name].append(Member(computed, stored.type))
    world.add_forms(f"{stored.type} :: «{name}»[«~Int»]")
    world.add_statements(f"«place {name}»[«~Int»] = «~{stored.type}»")


def add_constant(writer: Writer, name: str) -> None:
    constant = writer.world.fresh("preset")
    writer.declare(f"extension {name} {{ static let {constant}: {name} = «~{name}» }}")
    writer.world.add_forms(f"{name} :: {name}.{constant}\n{name} :: (.{constant} as {name})")


def add_raw_enum(writer: Writer) -> None:
    world = writer.world
    name = world.fresh_global("Kind")
    cases = world.random.sample(CASE_NAMES, world.random.randint(2, 4))
    raw = world.random.choice(["Int", "String", ""])
    values = {"Int": " = «number 1 9»", "String": ' = "«one fig plum a»"', "": ""}
    inherited = f"{raw}, Codable" if raw else "Comparable, Codable"
    listed = ", ".join([cases[0] + values[raw], *cases[1:]])
    writer.declare(f"enum {name}: {inherited}, CaseIterable {{ case {listed} }}")
    world.add_type(name, DATA if raw else ORDERED, [Member("rawValue", Type(raw), False)] if raw else [])
    any_case = f"«one {' '.join(cases)}»"
    world.add_forms(f"""
        make {name} :: {name}.{any_case}
        bare {name} :: .{any_case}
        [{name}] :: {name}.allCases
        Bool :: («{name}» «one == !=» .{any_case})""")
    if raw:
        world.add_forms(f"{name}? :: {name}(rawValue: «~{raw}»)\n{raw} :: «{name}».rawValue")
    world.add_statements(f"""
        switch («{name}», «Bool») {{
        case (.{cases[0]}, true), (.{cases[1]}, false):
          «block»
        case (let ¤kind, _): «note {name}: ¤kind»
        }}""")


def add_payload_enum(writer: Writer) -> None:
    world = writer.world
    name = world.fresh_global("Choice")
    bindings = {"A": world.pick_type("A"), "T": world.pick_type("T"), "U": world.pick_type("E")}
    traits = shared_traits(world, list(bindings.values()))
    first, second = world.random.choice([("", ""), ("left: ", "right: "), ("", "right: ")])
    bindings = writer.declare(
        f"""
        indirect enum {name}{conformances(traits)} {{
          case empty, single(«type A»), pair({first}«type T», {second}«type U»)
          case nested({name}, depth: Int)
          var folded: «type V» {{
            switch self {{
            case .empty: return «~V»
            case .single(let ¤x): return «¤x: A => ~V»
            case let .pair(¤x, ¤y): return «¤x: T; ¤y: U => ~V»
            case let .nested(¤inner, ¤n) where «¤n: Int => Bool»: return ¤inner.folded
            case .nested: return «~V»
            }}
          }}
        }}""",
        bindings,
    )
    world.add_type(name, traits)
    world.add_forms(
        f"""
        make {name} :: {name}.single(«~A»)
        make {name} :: {name}.pair({first}«~T», {second}«~U»)
        bare {name} :: .empty
        bare {name} :: .single(«~A»)
        {name} :: {name}.nested(«~{name}», depth: «~Int»)
        [{name}] :: «[A]».map({name}.single)
        V :: «{name}».folded""",
        bindings,
    )
    world.add_statements(
        f"""
        if case .single(let «bind ¤x: A») = «{name}» {{
          «block»
        }}

        for case let .pair(¤x, ¤y) in «[{name}]» {{ note§("¶ \\(¤y) \\(«¤x: T => V»)") }}

        switch «{name}» {{
        case .pair(let «bind ¤x: T», _), .nested(.pair(let ¤x, _), _):
          «block»
        case .nested(_, depth: 0...9), .empty: note§("¶")
        case let ¤other: «note {name}: ¤other»
        }}""",
        bindings,
    )
    if world.chance(0.5):
        add_mutating_method(writer, name)


def add_classes(writer: Writer) -> None:
    world = writer.world
    members = random_members(world, "XAT")
    properties = "\n".join(stored_property(world, member) for member in members)
    parameters = ", ".join(f"{member.name}: {member.type}" for member in members)
    assignments = "; ".join(f"self.{member.name} = {member.name}" for member in members)
    arguments = ", ".join(f"{member.name}: «~{member.type}»" for member in members)
    bindings = writer.declare(f"""
class Base§: CustomStringConvertible {{
{properties}
  lazy var cached: «type V» = traced§("¶", «V»)
  var description: String {{ "\\(Self.title)({description(members)})" }}
  class var title: String {{ "base" }}
  init({parameters}) {{ {assignments} }}
  required init(«parameter seed: Int») {{
    {"; ".join(f"{member.name} = «~{member.type}»" for member in members)}
  }}
  convenience init?(«parameter checking: D») {{
    guard «Bool» else {{ return nil }}
    self.init(seed: «~Int»)
  }}
}}""")
    closing = world.declarations.pop()
    base = world.add_type("Base§", PRINTABLE, members)
    derived = world.add_type("Derived§", PRINTABLE, [*members, Member("extra", world.pick_type("D"))])
    world.classes |= {base.name, derived.name}
    extra = world.members[derived.name][-1].type
    # The initialisers of the subclass are written before it has a maker, so it must not be picked until then.
    world.own_types.remove(derived)
    world.add_forms(f"make Base§ :: Base§({arguments})\nmake Base§ :: Base§(seed: «~Int»)")
    bindings = writer.declare(
        f"""
  func act(_ «parameter ¤x: T») -> «type U» {{
    «self Base§»
    «body U»
  }}
{closing}
final class Derived§: Base§ {{
  var extra: {extra}
  override class var title: String {{ "derived of " + super.title }}
  override var description: String {{ super.description + "+\\(extra)" }}
  required init(«parameter seed: Int») {{
    extra = «~{extra}»
    super.init(seed: «~Int»)
    {members[0].name} = «~{members[0].type}»
  }}""",
        bindings,
    )
    world.own_types.append(derived)
    world.add_forms("make Derived§ :: Derived§(seed: «~Int»)\nmake Base§ :: (Derived§(seed: «~Int») as Base§)")
    writer.declare(
        """
  override func act(_ «parameter ¤x: T») -> «type U» {
    «self Derived§»
    «let ¤inherited: U» = super.act(«~T»)
    «block»
    return «~U»
  }
}""",
        bindings,
    )
    world.add_forms(CLASS_FORMS, bindings)
    world.add_scenes(CLASS_SCENES.replace("MEMBER", members[0].name), {**bindings, "X": members[0].type})


CLASS_FORMS = """
    U :: «Base§».act(«~T»)
    U? :: («Base§?»?.act(«~T»))
    V :: «Base§».cached
    Base§? :: Base§(checking: «~D»)
    Base§ :: type(of: «Base§»).init(seed: «~Int»)
    Derived§? :: («Base§» as? Derived§)
    Bool :: («Base§» «one === !==» «Base§»)
    Bool :: («Base§» is Derived§)
"""

CLASS_SCENES = r"""
    «let ¤object: Base§» = «Base§»
    «let ¤alias: Base§» = ¤object
    ¤alias.MEMBER = «~X»
    note§("¶ \(¤alias.act(«~T»)) \(¤object) \(¤object.cached) \(¤alias.cached)")
"""


def add_protocol(writer: Writer) -> None:
    """Existing types conform. Only `answer` is a requirement, so `aside` is dispatched statically."""
    world = writer.world
    bindings = writer.declare("""
        protocol Source§ {
          var level: «type V» { get }
          func answer(_ value: «type T») -> «type U»
        }
        extension Source§ {
          func answer(_ «parameter ¤x: T») -> «type U» { «~U» }
          func aside() -> String { "general \\(level)" }
        }
        func consult§(_ source: «one some any» Source§) -> String { source.aside() + "\\(source.answer(«~T»))" }""")
    # A subclass would inherit the conformance, and a generic type's name means `Self` inside its extension.
    candidates = [own for own in world.own_types if not own.arguments and not own.name.startswith("Derived")]
    conformers = world.random.sample(candidates, min(2, len(candidates)))
    for conformer in conformers:
        lines = [f"extension {conformer}: Source§ {{", f"  «self {conformer}»", "  var level: «type V» { «~V» }"]
        if world.chance(0.7):
            lines += ["  func answer(_ «parameter ¤x: T») -> «type U» {", "    «body U»", "  }"]
        lines += ['  func aside() -> String { "own ¶" }', "}"]
        writer.declare("\n".join(lines), bindings)
    writer.declare(f"func hidden§() -> some Source§ {{ «{conformers[0]}» }}")
    # An existential is not offered as the type of a property, where it could lead back to its owner.
    world.traits[f"any Source{world.seed}"] = frozenset()
    for conformer in conformers:
        world.add_forms(f"""
            make any Source§ :: («{conformer}» as any Source§)
            {conformer}? :: («any Source§» as? {conformer})
            String :: «{conformer}».aside()
            String :: consult§(«{conformer}»)""")
    forms = """
        U :: «any Source§».answer(«~T»)
        V :: «any Source§».level
        V :: hidden§().level
        String :: «any Source§».aside()"""
    scene = r"""
        for ¤source in [«any Source§», «any Source§»] {
          note§("¶ \(¤source.aside()) \(¤source.answer(«~T»)) \(consult§(¤source)) \(type(of: ¤source))")
        }"""
    world.add_forms(forms, bindings)
    world.add_scenes(scene, bindings)
