import DisplayList
import Interpreter
import ViewLayout

/// `ScrollViewReader`, and what its proxy asks of the scroll views inside it.
enum ScrollRequests {
  struct Request {
    let reader: Int
    /// The hash of the view's identifier.
    let target: Int?
    let anchor: Point?
  }

  static let tables: [LibraryTable] = [
    .swiftUI(
      "struct ScrollViewProxy",
      [.source("let _reader: Int"), .native("func scrollTo<ID>(_ id: ID, anchor: UnitPoint? = nil)", scroll)]),
    .swiftUI("struct ScrollViewReader: View", [.views("init(@ViewBuilder content: (ScrollViewProxy) -> Any)", reader)]),
  ]

  private static func reader(_ use: Use) throws -> [View] {
    let reader = Int(truncatingIfNeeded: use.environment.identity.value)
    return try use.views("content", given: .fields(.int(reader))) {
      $0[Request.self] = use.builder.scrollRequests[reader]
    }
  }

  @Sendable private static func scroll(_ call: NativeCall) throws -> Value {
    let reader = try call.receiver.field(0).asInt
    let target = TypedValue(call[0], call.type(of: 0)).content?.stableHash
    try call.builder.scrollRequests[reader] = Request(
      reader: reader, target: target, anchor: call[1].asOptional?.asPoint)
    return .void
  }
}

extension [View] {
  /// Marks the first view if it has the identifier that a reader around it has scrolled to.
  func identified(by hash: Int?, in environment: Environment) -> [View] {
    guard let request = environment[ScrollRequests.Request.self], hash != nil, request.target == hash, let first else {
      return self
    }
    return [first.scrollTarget(anchor: request.anchor)] + dropFirst()
  }
}

extension Use {
  /// Takes note if the scroll view turns out to hold what was scrolled to.
  func watchingForTarget(in scrollView: View) -> View {
    guard let request = environment[ScrollRequests.Request.self] else { return scrollView }
    return scrollView.onPreference(View.scrollTargetKey) { targets in
      if !targets.isEmpty { builder.findings.followedReaders.insert(request.reader) }
    }
  }
}
