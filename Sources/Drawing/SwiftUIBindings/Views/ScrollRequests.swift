import DisplayList
import Interpreter
import ViewLayout

/// `ScrollViewReader`, and what its proxy asks of the scroll views around the views that it names.
enum ScrollRequests {
  struct Request {
    let reader: Int
    /// The hash of the view's identifier.
    let target: Int?
    let anchor: Point?
  }

  /// In the environment, this is the nearest `ScrollViewReader`.
  struct Reader {
    let identity: Int
  }

  static let tables: [LibraryTable] = [
    .swiftUI(
      "struct ScrollViewProxy",
      [.source("let _reader: Int"), .native("func scrollTo<ID>(_ id: ID, anchor: UnitPoint? = nil)", scroll)]),
    .swiftUI("struct ScrollViewReader: View", [.views("init(@ViewBuilder content: (ScrollViewProxy) -> Any)", reader)]),
  ]

  private static func reader(_ use: Use) throws -> [View] {
    let identity = Int(truncatingIfNeeded: use.environment.identity.value)
    return try use.views("content", given: .fields(.int(identity))) { $0[Reader.self] = Reader(identity: identity) }
  }

  @Sendable private static func scroll(_ call: NativeCall) throws -> Value {
    let request = try Request(
      reader: call.receiver.field(0).asInt, target: TypedValue(call[0], call.type(of: 0)).content?.stableHash,
      anchor: call[1].asOptional?.asPoint)
    try call.builder.scrollRequests.append(request)
    return .void
  }
}

extension Use {
  /// Marks the first of some views if their reader has scrolled to the identifier that they have.
  func markingIfScrolledTo(_ views: [View], id hash: Int?) throws -> [View] {
    guard let reader = environment[ScrollRequests.Reader.self], environment[ScrollViews.Inside.self] != nil,
      let hash, let first = views.first
    else { return views }
    let requests = builder.scrollRequests
    try builder.interpreter.budget.charge(requests.count)
    let own = requests.indices.filter { requests[$0].reader == reader.identity && requests[$0].target == hash }
    guard let last = own.last else { return views }
    builder.findings.followedScrolls.formUnion(own)
    return [first.scrollTarget(anchor: requests[last].anchor, rank: last)] + views.dropFirst()
  }
}
