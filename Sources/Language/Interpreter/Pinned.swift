/// Code that can be run from an array or a variable without counting references.
///
/// Swift retains a closure that it loads from such a place for the length of the call, and that atomic count costs more
/// than most operations do. So whatever holds one of these must keep it while it runs.
struct Pinned<Content> {
  final class Box {
    let content: Content

    init(_ content: Content) { self.content = content }
  }

  private let owner: Box
  /// This is valid for as long as the pinned code is.
  let reference: Unmanaged<Box>

  init(_ content: Content) {
    owner = Box(content)
    reference = .passUnretained(owner)
  }
}

// Each call stands in a function of its own, since the optimiser brings the count back when there is a branch near it.

extension Pinned<Code> {
  @inline(__always) func run(_ frame: Frame) throws -> Value { try Self.run(reference, frame) }

  @inline(never) static func run(_ code: Unmanaged<Box>, _ frame: Frame) throws -> Value {
    try code._withUnsafeGuaranteedRef { try $0.content.body(frame) }
  }
}

extension Pinned<Step> {
  @inline(__always) func run(_ frame: Frame) throws -> Flow { try Self.run(reference, frame) }

  @inline(never) private static func run(_ step: Unmanaged<Box>, _ frame: Frame) throws -> Flow {
    try step._withUnsafeGuaranteedRef { try $0.content.run(frame) }
  }
}

extension Pinned<Matcher> {
  @inline(__always) func matches(_ frame: Frame, _ value: Value) throws -> Bool {
    try Self.matches(reference, frame, value)
  }

  @inline(never) private static func matches(_ matcher: Unmanaged<Box>, _ frame: Frame, _ value: Value) throws -> Bool {
    try matcher._withUnsafeGuaranteedRef { try $0.content.matches(frame, value) }
  }
}

/// Expressions that can be run in turn without counting references. Whatever holds the list must keep it meanwhile.
final class CodeList {
  struct Item {
    fileprivate let slot: Int
    fileprivate let code: Unmanaged<Pinned<Code>.Box>

    @inline(__always) func run(_ frame: Frame) throws -> Value {
      slot >= 0 ? frame[slot] : try Pinned<Code>.run(code, frame)
    }
  }

  let items: UnsafeMutableBufferPointer<Item>
  private let owners: [Pinned<Code>]

  init(_ codes: [Code]) {
    owners = codes.map(Pinned.init)
    items = .allocate(capacity: codes.count)
    _ = items.initialize(fromContentsOf: zip(codes, owners).map { Item(slot: $0.slot, code: $1.reference) })
  }

  deinit { items.deallocate() }

  /// Stores each result in turn. The places must hold no reference, as those of a new frame or record do not.
  @inline(__always) func evaluate(in frame: Frame, into results: UnsafeMutablePointer<Value>) throws {
    let items = items
    for index in 0..<items.count { (results + index).initialize(to: try items[index].run(frame)) }
  }
}
