import Catalog
import Interpreter
import SwiftProgram
import ViewLayout

/// A control of one layout, with the code that its events run.
package final class Touchable: Responder {
  let kind: Sketch.Target.Kind
  /// The name is nil for a control that is known by the words inside it.
  let name: String?
  let location: SourceLocation?
  package let fillsArea: Bool
  let tap: () throws -> Void
  /// This is nil for a control that takes no value.
  let set: ((String) throws -> Void)?

  package init(
    _ kind: Sketch.Target.Kind, named name: String? = nil, at location: SourceLocation?, fillsArea: Bool = false,
    tap: @escaping () throws -> Void = {}, set: ((String) throws -> Void)? = nil
  ) {
    self.kind = kind
    self.name = name
    self.location = location
    self.fillsArea = fillsArea
    self.tap = tap
    self.set = set
  }
}

/// In the environment of an alert's or a menu's content, this closes that after a tap on any of its buttons.
struct Closing {
  let close: () throws -> Void
}

extension Use {
  /// What a tap on a control does. It is nil where the control is disabled.
  func tap(
    _ kind: Sketch.Target.Kind = .button, named name: String? = nil, fillsArea: Bool = true,
    _ action: @escaping () throws -> Void
  ) -> Touch? {
    guard environment.isEnabled else { return nil }
    let closing = environment[Closing.self]
    let tap = {
      try action()
      try closing?.close()
    }
    return .responder(Touchable(kind, named: name, at: environment.location, fillsArea: fillsArea, tap: tap))
  }

  /// What a control does with a value that the reader gives it. It is nil where the control is disabled.
  func entry(_ kind: Sketch.Target.Kind, named name: String, _ set: @escaping (String) throws -> Void) -> Touch? {
    environment.isEnabled ? .responder(Touchable(kind, named: name, at: environment.location, set: set)) : nil
  }

  /// Assigns to what a `Binding` holds.
  func write(_ value: Value, to name: String) throws {
    guard var binding = self[name] else { return }
    if let cause = binding.value.unknown { throw Abandon(cause) }
    try binding.type.set("wrappedValue", of: &binding.value, to: value)
  }

  /// Assigns a tag to a selection. As on iOS, one of another type selects nothing.
  func select(_ tag: TypedValue) throws {
    guard let wanted = self["selection"]?.type.parts.first, let value = try tag.type.cast(tag.value, to: wanted) else {
      return
    }
    try write(value, to: "selection")
  }

  /// The words of the first of some arguments that is a text, without noting what is not known of them.
  func words(among names: String...) -> String? {
    let spoken = builder.settingAside { names.lazy.compactMap { try? spokenText($0) }.first { !$0.isEmpty } }
    return spoken.result
  }
}
