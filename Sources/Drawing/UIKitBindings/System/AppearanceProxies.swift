import Interpreter
import SwiftUIBindings

/// `appearance()`, whose settings are not drawn. Nothing reads a proxy again, so it must be noted when it is asked for.
enum AppearanceProxies {
  static let tables: [LibraryTable] = ["UIView", "UIBarItem"].map { .uiKit("extension \($0)", natives: natives) }

  private static let natives: [LibraryTable.Entry] = [
    "", "whenContainedInInstancesOf containers: _Outside", "for traits: _Outside",
  ].map { parameter in
    .native("static func appearance(\(parameter)) -> Self") { call in
      guard case .type(let asked) = call.receiver else { throw call.receiver.unexpected }
      let message = "what is set on the `appearance` of `\(asked.type)` is not drawn"
      try Easel(call).keep(Drawing.Note(kind: .ignored, message: message, location: nil))
      throw Abandon("an appearance proxy is not known")
    }
  }
}
