"""Features around extensions of library types, conformances to library protocols, and less common members."""

from swift_types import Type
from world import DATA, ORDERED, PRINTABLE, Member
from writer import Writer


def add_library_extensions(writer: Writer) -> None:
    """The bodies here have no expression holes, because members such as `min` would hide the global functions."""
    writer.declare(r"""
        protocol Weighed§ { var weight§: Int { get } }
        extension Int: Weighed§ { var weight§: Int { self % «number 2 9» } }
        extension String: Weighed§ { var weight§: Int { «one count utf8.count» } }
        extension Optional: Weighed§ where Wrapped: Weighed§ { var weight§: Int { self?.weight§ ?? «number 0 9» } }
        extension Array: Weighed§ where Element: Weighed§ { var weight§: Int { reduce(1) { $0 + $1.weight§ } } }
        extension Collection {
          subscript(safe§ index: Index) -> Element? { indices.contains(index) ? self[index] : nil }
        }
        extension Sequence where Element: Hashable {
          func distinct§() -> [Element] {
            var seen = Set<Element>()
            return filter { seen.insert($0).inserted }
          }
        }
        func largest§<Item, Key: Comparable>(_ items: [Item], by key: (Item) -> Key) -> Item? {
          items.map { ($0, key($0)) }.«one max min» { $0.1 < $1.1 }?.0
        }
        func doubled§<Number: FixedWidthInteger>(_ number: Number) -> Number { number &* 2 &+ «one 1 .max .min» }""")
    writer.world.add_forms("""
        Int :: «[Int?]».weight§
        Int :: «[[String]]».weight§
        Int? :: (((«T» as Any) as? any Weighed§)?.weight§)
        T? :: «[T]»[safe§: «~Int»]
        T? :: largest§(«[T]», by: { ¤x in «¤x: T => C» })
        [E] :: «[E]».distinct§()
        N :: doubled§(«N»)""")


def add_ordered_struct(writer: Writer) -> None:
    world = writer.world
    bindings = writer.declare(r"""
        struct Rank§: Comparable, Hashable, Codable {
          enum Tier: Comparable, Hashable, Codable { case low, middle(Int), high }
          var tier: Tier
          var points: Int
          static func < (left: Self, right: Self) -> Bool {
            (left.tier, left.points) «one < >» (right.tier, right.points)
          }
        }
        extension Rank§ {
          init?(«parameter judging: T») {
            if «Bool» { return nil }
            self.init(tier: .middle(«~Int»), points: «~Int»)
          }
        }
        func ~= (pattern: ClosedRange<Int>, rank: Rank§) -> Bool { pattern.contains(rank.points) }""")
    world.add_type("Rank§", ORDERED, [Member("points", Type("Int"))])
    world.add_forms("make Rank§ :: Rank§(tier: .«one low middle(1) middle(2) high», points: «~Int»)")
    world.add_forms("Rank§? :: Rank§(judging: «~T»)", bindings)
    world.add_statements("if case 0...«number 1 9» = «Rank§» {\n  «block»\n}")


def add_option_set(writer: Writer) -> None:
    world = writer.world
    writer.declare("""
        struct Flags§: OptionSet, Hashable {
          let rawValue: Int
          static let bold = Flags§(rawValue: 1 << «number 0 1»)
          static let wide = Self(rawValue: 1 << «number 2 4»)
          static let both: Flags§ = [.bold, .wide]
        }""")
    world.add_type("Flags§", DATA - {"codable"}, [Member("rawValue", Type("Int"), is_mutable=False)])
    world.add_forms("""
        make Flags§ :: Flags§.«one bold wide both»
        bare Flags§ :: ([«one .bold .wide .bold,.wide»] as Flags§)
        Flags§ :: «Flags§».«one union intersection subtracting symmetricDifference»(«~Flags§»)
        Bool :: «Flags§».contains(.«one bold wide both»)""")
    world.add_statements("«place Flags§».«one insert remove formUnion»(.«one bold wide both»)")


def add_stored_closure(writer: Writer) -> None:
    """The closures capture only plain constants, so they can be called while any place is being changed."""
    world = writer.world
    bindings = writer.declare("""
        struct Step§: CustomStringConvertible {
          var work: («type T») -> «type T»
          var description: String { "step" }
          func callAsFunction(_ value: «type T», times: Int = 1) -> «type T» {
            times <= 0 ? value : self(work(value), times: times - 1)
          }
          func then(_ next: Step§) -> Step§ { Step§ { next(self($0)) } }
        }
        func makeStep§(_ «parameter ¤captured: D») -> Step§ {
          Step§ { «bind ¤x: T» in
            «body T»
          }
        }""")
    world.add_type("Step§", PRINTABLE)
    forms = """
        make Step§ :: makeStep§(«~D»)
        Step§ :: «Step§».then(«~Step§»)
        T :: «Step§».work(«~T»)
        T :: makeStep§(«~D»)(«~T», times: «number 0 2»)"""
    world.add_forms(forms, bindings)


def add_initializer_chain(writer: Writer) -> None:
    """Each initialiser and deinitialiser notes its turn, and observers are overridden on the way down."""
    bindings = writer.declare(r"""
        class Root§ {
          var value: «type D» = traced§("¶", «literal D») { didSet { «note D: oldValue» } }
          init(«parameter start: C») { note§("¶ \(start)"); value = «~D»; announce() }
          convenience init() { self.init(start: «~C»); value = «~D» }
          func announce() { «note D: value» }
          deinit { «note D: value» }
        }
        class Branch§: Root§ {
          let tag: «type E»
          override var value: «type D» { «one willSet didSet» { «note D: value» } }
          override init(«parameter start: C») {
            tag = «~E»
            super.init(start: start)
            value = «~D»
          }
          override func announce() { «note E: tag»; super.announce() }
          deinit { note§("¶") }
        }
        final class Leaf§: Branch§ { var extra = traced§("¶", «Int») }""")
    scene = """
        var ¤object: Root§? = «one Root§ Branch§ Leaf§»()
        ¤object?.value = «literal D»
        ¤object = «one Root§ Branch§ Leaf§»(start: «~C»)
        note§("¶ \\(¤object is Branch§) \\((¤object as? Leaf§)?.extra)")
        ¤object = nil"""
    writer.world.add_scenes(scene, bindings)
