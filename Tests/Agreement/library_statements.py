"""The statements that need no declaration of the program. No jump leaves the template that it is written in."""

BASICS = r"""
note§("¶ \(«A»)")

note§("¶ \(«T») \(«Int»)")

«var ¤v: X» = «X»

«var ¤v: X»: «type X» = «~X»

«let ¤k: X» = «X»
«note X: ¤k»

«place X» = «~X»

«place X» = «~X»
note§("¶ \(«A»)")
"""

# An operand that is evaluated while a place is being changed uses no variable, so that accesses never overlap.
MUTATIONS = r"""
«place Int» «one += -= &+= ^=» «Int»

«place N» «one &+= &-= &*= |=» «~N»

«place F» «one += -=» «F»

«place String» += «String»

«place String».append(«Character»)

«place Bool».toggle()

«place [A]».append(«~A»)

«place [T]» += «[T]»

«place [A]».insert(«~A», at: 0)

«place [A]».reverse()

«place [C]».sort(by: «one < >»)

«place [E]».removeAll(where: { $0 == «literal E» })

note§("¶ \(«place [T]».popLast())")

if !«place [A]».isEmpty { «place [A]»[0] = «literal A» }

if «place [A]».count > 1 { «place [A]».«one swapAt(0,1) remove(at:1) removeFirst() removeSubrange(0..<2)» }

«place [C: T]»[«C»] = «~T?»

«place [C: Int]»[«C», default: «number 0 9»] += «Int»

note§("¶ \(«place [C: T]».updateValue(«~T», forKey: «~C»))")

note§("¶ \(«place [C: T]».removeValue(forKey: «~C»))")

note§("¶ \(«place Set<C>».insert(«~C»).inserted)")

«place Set<C>».«one formUnion subtract formSymmetricDifference»(«[C]»)

«place Int?»? += «number 1 9»

«place [T]?»?.append(«literal T»)

«var ¤other: X»: «type X» = «~X»
swap(&¤other, &«place X»)
«note X: ¤other»

«let ¤before: A» = «place A»
«place A» = «~A»
note§("¶ \(¤before) \(«place A»)")
"""

CONTROL_FLOW = r"""
if «Bool» {
  «block»
} else {
  «block»
}

if let «bind ¤x: T» = «T?», «¤x: T => Bool» {
  «block»
}

if case let «bind ¤x: T»? = «T?» {
  «block»
}

for «bind ¤x: A» in «[A]».prefix(3) {
  «block»
}

for «bind ¤i: Int» in «number 0 1»«one ... ..<»3 where «¤i: Int => Bool» {
  defer { «note Int: ¤i» }
  «block»
}

for («bind ¤i: Int», «bind ¤x: T») in zip(0..<3, «[T]») {
  if «Bool» { «one continue break» }
  «block»
}

for case let «bind ¤x: T»? in «[T?]».prefix(3) {
  «block»
}

let ¤table = «[C: T]»
for («bind ¤key: C», «bind ¤x: T») in ¤table.sorted(by: { $0.key < $1.key }).prefix(3) {
  «block»
}

var ¤turn = 0
while ¤turn < «number 1 3», «Bool» {
  ¤turn += 1
  «block»
}

var ¤turn = «number 0 3»
repeat {
  ¤turn -= 1
  «block»
} while ¤turn > 0

¤outer: for «bind ¤i: Int» in 0..<3 {
  for «bind ¤j: Int» in stride(from: ¤i, through: 0, by: -1) {
    if «Bool» { «one continue break» ¤outer }
    note§("¶ \(¤i) \(¤j) \(«A»)")
  }
}

¤section: do {
  defer { note§("¶ \(«A»)") }
  guard case «let ¤x: T»? = «T?» else { break ¤section }
  «block»
}

switch «Int» {
case ..<0, «number 10 20»:
  «block»
case 0...«number 1 6»:
  note§("¶")
  fallthrough
case 7: note§("¶")
case let ¤n where «¤n: Int => Bool»: «note Int: ¤n»
default: break
}

switch («E», «T?») {
case («literal E», _): note§("¶")
case (let ¤x, .some(let ¤y)) where «¤x: E; ¤y: T => Bool»: «note T: ¤y»
case (_, nil): note§("¶")
case let («bind ¤x: E», _):
  «block»
}

switch «T» as Any {
case let ¤x as «type U»: «note U: ¤x»
case is String, is Int: note§("¶")
case let ¤x as «type T»: «note T: ¤x»
default: note§("¶")
}

«let ¤k: T»: «type T» = if «Bool» { «~T» } else if «Bool» { «~T» } else { «~T» }
«note T: ¤k»

let ¤k: «type T» = switch «String» {
case "", "fig": «~T»
case "a"..."m": «~T»
default: «~T»
}
«known ¤k: T»
«note T: ¤k»

«let ¤k: Double» = «number 1 9» «one + / *» «one 2.0 0.5» «one + -» «number 1 9» / 2
note§("¶ \(¤k) \([«number 1 9», 2.5]) \(«number 1 9» / 2)")

let ¤late: «type T»
if «Bool» { ¤late = «~T» } else { ¤late = «~T» }
«note T: ¤late»

«let ¤inner: T» = «T»
let ¤nested: «type T»?? = «one nil .some(nil) .some(.some(¤inner)) ¤inner»
note§("¶ \(¤nested) \(¤nested ?? nil) \(¤nested == nil)")

var ¤sure: «type T»! = «~T»
«let ¤k: T»: «type T» = ¤sure
note§("¶ \(¤sure) \(¤k)")

let ¤pair = (first: «T», second: «A»)
let (¤left, _) = ¤pair
note§("¶ \(¤pair) \(¤left) \(¤pair.second)")

let ¤text: String = «String»
let ¤cut = ¤text.firstIndex(of: «~Character») ?? ¤text.«one startIndex endIndex»
note§("¶ \([¤text[..<¤cut], ¤text[¤cut...]]) \(¤text.distance(from: ¤text.startIndex, to: ¤cut))")

let ¤slice = «[T]».dropFirst(«number 0 2»)
note§("¶ \(¤slice) \(¤slice.startIndex) \(¤slice.indices)")
"""

# A closure in a variable is only called by its own template, at a time when no place is being changed.
CLOSURES = r"""
let ¤closure = { («parameter ¤x: T») -> «type U» in
  «escaping»
  «body U»
}
«block»
note§("¶ \(¤closure(«~T»)) \(«[T]».prefix(2).map(¤closure))")

«var ¤seen: T» = «T»
let ¤copied = { [¤seen] in ¤seen }
let ¤shared = { ¤seen }
¤seen = «~T»
note§("¶ \(¤copied()) \(¤shared())")

func ¤nested(_ «parameter ¤x: T», extra «parameter ¤y: Int» = «literal Int») -> «type U» {
  «escaping»
  «body U»
}
note§("¶ \(¤nested(«~T»)) \(¤nested(«~T», extra: «~Int»))")

var ¤later: [() -> «type T»] = []
for «bind ¤i: Int» in 0..<«number 1 3» {
  «escaping»
  ¤later.append { «~T» }
}
«block»
note§("¶ \(¤later.map { $0() })")

«[T]».prefix(2).forEach { «bind ¤x: T» in
  note§("¶")
  «block»
}
"""

# The basics are listed twice, so that they are picked more often.
LIBRARY_STATEMENTS = [BASICS, BASICS, MUTATIONS, CONTROL_FLOW, CLOSURES]

# The operands pass through `opaque`, so that the compiler cannot reject the trap ahead of time.
TRAPS = r"""
note§("¶ \(opaque§(Int.max) + opaque§(«number 1 9»))")

note§("¶ \(opaque§(«type N».min) - 1)")

note§("¶ \(UInt8(opaque§(«number 256 999»)))")

note§("¶ \(«Int» / opaque§(0))")

let ¤items = «[T]»
note§("¶ \(¤items[¤items.count])")

note§("¶ \(opaque§(«type T?».none)!)")

for ¤i in opaque§(«number 3 9»)..<opaque§(2) { «note Int: ¤i» }

precondition(opaque§(false), «String»)

note§("¶ \(opaque§(«Int» as Any) as! String)")

func ¤stop() throws -> Int { throw CancellationError() }
note§("¶ \(try! ¤stop())")
"""
