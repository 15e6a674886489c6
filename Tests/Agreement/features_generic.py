"""Features around functions, generics, operators, key paths, wrappers and builders."""

from swift_types import Type
from world import DATA, PRINTABLE, Member
from writer import Writer


def add_function(writer: Writer) -> None:
    name = writer.world.fresh_global("derive")
    bindings = writer.declare(f"""
        func {name}(_ «parameter ¤x: X», by «parameter ¤y: T» = «literal T», all: «type U»...) -> «type A» {{
          «known all: [U]»
          «body A»
        }}""")
    forms = f"""
        A :: {name}(«~X»)
        A :: {name}(«~X», by: «~T»)
        A :: {name}(«~X», all: «~U», «~U»)"""
    writer.world.add_forms(forms, bindings)


def add_inout_function(writer: Writer) -> None:
    name = writer.world.fresh_global("adjust")
    bindings = writer.declare(f"""
        func {name}(_ «inout ¤target: D», _ «parameter ¤step: C») {{
          «block»
          (0..<«number 1 2»).forEach {{ «bind ¤i: Int» in
            «block»
            ¤target[keyPath: \\.self] = «~D»
          }}
        }}""")
    writer.world.add_statements(f"{name}(&«place D», «~C»)", bindings)
    writer.world.add_scenes(f"«var ¤v: D» = «D»\n{name}(&¤v, «~C»)\n«note D: ¤v»", bindings)


def add_higher_order(writer: Writer) -> None:
    bindings = writer.declare("""
        func either§<Value>(_ flag: Bool, _ yes: @autoclosure () -> Value, _ no: @autoclosure () -> Value) -> Value {
          flag ? yes() : no()
        }
        func accumulator§(_ «parameter ¤start: D») -> («type C») -> «type D» {
          «var ¤state: D» = ¤start
          return { «bind ¤x: C» in
            defer { ¤state = «~D» }
            return ¤state
          }
        }""")
    writer.world.add_forms('T :: either§(«Bool», traced§("¶", «T»), traced§("¶", «T»))')
    writer.world.add_forms("[D] :: «[C]».map(accumulator§(«~D»))", bindings)
    scene = r"""
        let ¤next = accumulator§(«~D»)
        let ¤same = ¤next
        note§("¶ \(¤next(«~C»)) \(¤same(«~C»)) \(¤next(«~C»))")"""
    writer.world.add_scenes(scene, bindings)


def add_generic_box(writer: Writer) -> None:
    world = writer.world
    writer.declare("""
        struct Box§<Content> {
          var content: Content
          var history: [Content] = []
          mutating func put(_ new: Content) { history.append(«one content new»); content = new }
          func map<Other>(_ change: (Content) -> Other) -> Box§<Other> {
            .init(content: change(content), history: history.«one prefix suffix»(2).map(change))
          }
          var rank: String { "any" }
        }
        extension Box§: Equatable where Content: Equatable {}
        extension Box§: Hashable where Content: Hashable {}
        extension Box§: Codable where Content: Codable {}
        extension Box§ where Content: Comparable {
          var best: Content { history.reduce(content, «one min max») }
          var rank: String { "ordered" }
        }""")
    name = f"Box{world.seed}"
    world.traits[name] = DATA
    world.members[name] = [Member("content", Type("T")), Member("history", world.parse("[T]"))]
    world.add_forms("""
        make Box§<T> :: Box§(content: «T»)
        make Box§<T> :: Box§<«type T»>(content: «~T», history: «~[T]»)
        Box§<T> :: «Box§<U>».map({ ¤x in «¤x: U => T» })
        C :: «Box§<C>».best
        String :: «Box§<T>».rank""")
    world.own_types.append(world.resolve(world.parse("Box§<T>"), {}))
    world.add_statements("«place Box§<T>».put(«~T»)")
    world.add_scenes("«var ¤box: Box§<T>» = «Box§<T>»\n¤box.put(«~T»)\n«note Box§<T>: ¤box»")


def add_associated_types(writer: Writer) -> None:
    bindings = writer.declare(r"""
        protocol Store§<Item> {
          associatedtype Item
          var items: [Item] { get }
        }
        extension Store§ { var summary: String { "\(items.count) of \(Item.self)" } }
        extension Store§ where Item: Equatable {
          func tally(_ item: Item) -> Int { items.filter { $0 «one == !=» item }.count }
        }
        struct Shelf§<Item>: Store§ { let items: [Item] }
        struct Countdown§: Store§, Sequence, IteratorProtocol {
          var left: Int
          var items: [«type V»] { Array(self) }
          mutating func next() -> «type V»? {
            guard left > 0 else { return nil }
            left -= 1
            return «literal V»
          }
        }
        func merged§<One: Store§, Two: Store§>(_ one: One, _ two: Two) -> [One.Item] where One.Item == Two.Item {
          «one one two».items + «one one two».items
        }""")
    writer.world.add_forms("""
        String :: Shelf§(items: «[A]»).summary
        Int :: Shelf§(items: «[E]»).tally(«E»)
        [T] :: (Shelf§(items: «[T]») as any Store§<«type T»>).items""")
    forms = """
        [V] :: merged§(Countdown§(left: «number 0 3»), Shelf§(items: «[V]»))
        String :: (Countdown§(left: «number 0 3») as any Store§).summary"""
    writer.world.add_forms(forms, bindings)
    writer.world.add_statements("for «bind ¤x: V» in Countdown§(left: 2) {\n  «block»\n}", bindings)


def add_operators(writer: Writer) -> None:
    """An operator cannot hold digits, so the seed is spelled in operator characters."""
    mark = str(writer.world.seed).translate(str.maketrans("0123456789", "+-*%<>&|^~"))
    bindings = writer.declare(f"""
        precedencegroup Blend§ {{
          associativity: «one left right»
          «one higherThan:MultiplicationPrecedence higherThan:AdditionPrecedence lowerThan:AdditionPrecedence»
        }}
        infix operator <~{mark}: Blend§
        prefix operator ~^{mark}
        func <~{mark} («parameter ¤left: Int», «parameter ¤right: Int») -> Int {{ ¤left &* 2 &- ¤right &+ «Int» }}
        func <~{mark} («parameter ¤left: [T]», «parameter ¤right: [T]») -> [«type T»] {{ ¤right + «[T]» }}
        prefix func ~^{mark} («parameter ¤x: U») -> «type V» {{ «~V» }}""")
    forms = f"""
        Int :: («Int» <~{mark} «Int» <~{mark} «Int»)
        Int :: («Int» + «Int» <~{mark} «Int»)
        [T] :: («[T]» <~{mark} «[T]»)
        V :: (~^{mark}«U»)"""
    writer.world.add_forms(forms, bindings)


def add_overloads(writer: Writer) -> None:
    world = writer.world
    names = world.random.sample(["Int", "Double", "String", "Character", "Bool", "[Int]", "Int?", "UInt8"], 3)
    for name in names:
        writer.declare(f'func classify§(_ value: {name}) -> String {{ "{name} \\(value)" }}')
        writer.declare(f"func supply§() -> {name} {{ «~{name}» }}")
    writer.declare(r"""
        func classify§<Value>(_ value: Value) -> String { "generic \(Value.self)" }
        struct Amount§: Hashable, ExpressibleByIntegerLiteral, ExpressibleByStringLiteral {
          var size: Int
          init(integerLiteral «parameter value: Int») { size = value &+ «number 0 9» }
          init(stringLiteral value: String) { size = value.count }
          static func + (left: Self, right: Self) -> Self { .init(integerLiteral: left.size «one &+ &- ^» right.size) }
        }""")
    world.add_type("Amount§", DATA - {"codable"}, [Member("size", Type("Int"))])
    world.add_forms("""
        make Amount§ :: («number 0 9» as Amount§)
        bare Amount§ :: «one 4 17 "fig" "banana"»
        Amount§ :: («Amount§» + «one 1 "ab"»)
        String :: classify§(«A»)
        String :: classify§(«one 1 2.5 "a" true [1] 1+2»)""")
    for name in names:
        world.add_forms(f"{name} :: (supply§() as {name})")
        world.add_statements(f"«let ¤k: {name}»: {name} = supply§()\n«note String: classify§(¤k)»")


def add_key_paths(writer: Writer) -> None:
    world = writer.world
    writer.declare("""
        @dynamicMemberLookup struct Lens§<Subject> {
          var subject: Subject
          subscript<Part>(dynamicMember path: WritableKeyPath<Subject, Part>) -> Part {
            get { subject[keyPath: path] }
            set { note§("¶"); subject[keyPath: path] = newValue }
          }
        }
        @dynamicMemberLookup struct Names§ {
          subscript(dynamicMember «parameter ¤name: String») -> String { ¤name + «String» }
        }
        func assign§<Root, Part>(_ root: inout Root, _ path: WritableKeyPath<Root, Part>, _ part: Part) {
          root[keyPath: path] = part
        }""")
    world.add_forms("String :: Names§().«one alpha beta»")
    for owner in world.own_types:
        for member in world.members.get(owner.name, [])[:2]:
            if not owner.arguments and member.is_mutable:
                _add_key_path(writer, owner, member)


def _add_key_path(writer: Writer, owner: Type, member: Member) -> None:
    world = writer.world
    world.add_forms(f"{member.type} :: «{owner}»[keyPath: \\{owner}.{member.name}]")
    if "printable" in world.traits_of(member.type):
        world.add_forms(f"[{member.type}] :: «[{owner}]».map(\\.{member.name})")
    world.add_statements(f"""
        «place {owner}»[keyPath: \\.{member.name}] = «~{member.type}»

        assign§(&«place {owner}», \\.{member.name}, «{member.type}»)

        var ¤lens = Lens§(subject: «{owner}»)
        ¤lens.{member.name} = «~{member.type}»
        «note {member.type}: ¤lens.{member.name}»""")


def add_property_wrappers(writer: Writer) -> None:
    world = writer.world
    bindings = writer.declare(r"""
        @propertyWrapper struct Tracked§<Value> {
          private(set) var projectedValue: [Value] = []
          var wrappedValue: Value { didSet { projectedValue.append(«one oldValue wrappedValue») } }
          init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
        }
        @propertyWrapper struct Limited§<Value: Comparable> {
          var stored: Value
          let limit: Value
          var wrappedValue: Value { get { stored } set { stored = «one min max»(newValue, limit) } }
          init(wrappedValue: Value, to limit: Value) { stored = wrappedValue; self.limit = limit }
        }
        struct Settings§: CustomStringConvertible {
          @Tracked§ var choice: «type T» = «literal T»
          @Limited§(to: «literal C») var amount: «type C» = «literal C»
          var description: String { "\(choice) \($choice) \(amount) \(_amount.limit)" }
        }""")
    history = Member("$choice", Type("Array", (bindings["T"],)), is_mutable=False)
    world.add_type("Settings§", PRINTABLE, [Member("choice", bindings["T"]), Member("amount", bindings["C"]), history])
    world.add_forms("make Settings§ :: Settings§()\nmake Settings§ :: Settings§(choice: «~T»)", bindings)
    scene = """
        «var ¤settings: Settings§» = «Settings§»
        ¤settings.choice = «~T»
        ¤settings.amount = «~C»
        «note Settings§: ¤settings»"""
    world.add_scenes(scene, bindings)
    world.add_scenes(r"""
        @Tracked§ var ¤local: «type U» = «literal U»
        ¤local = «~U»
        note§("¶ \(¤local) \($¤local)")""")


def add_result_builder(writer: Writer) -> None:
    bindings = writer.declare("""
        @resultBuilder enum Gather§ {
          typealias Parts = [«type T»]
          static func buildExpression(_ part: «type T») -> Parts { [part] }
          static func buildBlock(_ parts: Parts...) -> Parts { parts«one .reversed() .prefix(9)».flatMap { $0 } }
          static func buildOptional(_ parts: Parts?) -> Parts { parts ?? «[T]» }
          static func buildEither(first parts: Parts) -> Parts { parts }
          static func buildEither(second parts: Parts) -> Parts { parts + «[T]» }
          static func buildArray(_ parts: [Parts]) -> Parts { Array(parts.joined()) }
        }
        func gather§(@Gather§ _ content: () -> [«type T»]) -> [«type T»] { content() }
        @Gather§ func listed§(_ «parameter ¤x: U») -> [«type T»] {
          if let ¤found = «V?» { «¤found: V => T» }
          for ¤i in 0..<«number 1 3» { «¤i: Int => T» }
        }""")
    writer.world.add_forms("[T] :: listed§(«~U»)\n[T] :: gather§({ if «Bool» { «T» } else { «T» } })", bindings)
    scene = """
        let ¤built = gather§ {
          «let ¤x: A» = «A»
          if «Bool» { «T» }
          switch «Int» {
          case ..<5: «T»
          default: «T»
          }
        }
        «known ¤built: [T]»
        «note [T]: ¤built»"""
    writer.world.add_scenes(scene, bindings)
