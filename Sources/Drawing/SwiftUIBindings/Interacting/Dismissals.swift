import Interpreter

/// The environment's actions that lead away from a screen: `dismiss` and `openURL`.
enum Dismissals {
  static let tables: [LibraryTable] = [
    .swiftUI(
      "struct DismissAction",
      [
        .source("var _place = 0\ninit() {}"),
        .native("func callAsFunction()") { call in
          let dismiss = try call.builder.dismissals[call.receiver.field(0).asInt]
          if dismiss == nil { ActionLog.of(call.interpreter).add("dismiss") }
          try dismiss?()
          return .void
        },
      ]),
    .swiftUI(
      "struct OpenURLAction",
      [
        .source(
          """
          enum Result { case handled, discarded, systemAction }
          init() {}
          init(handler: @escaping (URL) -> Result) {}
          """),
        .native("func callAsFunction(_ url: URL)") { call in
          ActionLog.of(call.interpreter).add("openURL", arguments: [TypedValue(call[0], call.type(of: 0))])
          return .void
        },
      ]),
  ]
}

extension TreeBuilder {
  /// Has `dismiss` run some code for the views of an environment. The action holds only the number of its place, so that
  /// it is the same in each round.
  func setDismissal(in environment: inout Environment, _ dismiss: @escaping () throws -> Void) {
    let place = Int(truncatingIfNeeded: environment.identity.value)
    dismissals[place] = dismiss
    environment.values["dismiss"] = .fields(.int(place))
    environment.values["isPresented"] = .bool(true)
  }
}
