import Catalog
import Interpreter
import SwiftProgram
import SwiftUIBindings
import ViewLayout

// These say what a view does with a touch. A still picture does not depend on that, so nothing unknown is noted here.
extension Instance {
  /// Gives a view's node its part in touches. The system's look-alike controls have theirs from SwiftUI.
  func responding(_ node: Placed, at location: SourceLocation?) -> Placed {
    var node = node
    guard quietFlag("isUserInteractionEnabled") != false else {
      node.touch = .ignored
      return node
    }
    guard let role = try? object.get("_touchRole").content?.value.asString else { return node }
    switch role {
    case "scroller": return Axis.allCases.compactMap(scrollPosition).reduce(node) { $0.responding(with: $1) }
    case "row":
      // The row's own responder must not hide its words from a switch inside it.
      node.touch = .area
      return node.responding(with: button(at: location))
    case "field", "editor": return node.responding(with: field(isMultiline: role == "editor", at: location))
    default: return node.responding(with: button(at: location))
    }
  }

  private func button(at location: SourceLocation?) -> Touchable {
    Touchable(.button, named: quietText("_touchName"), at: location, tap: { _ = try object.call("_tap()") })
  }

  private func field(isMultiline: Bool, at location: SourceLocation?) -> Touchable {
    let isSecure = quietFlag("isSecureTextEntry") == true
    let kind = Sketch.Target.Kind.field(
      text: isSecure ? "" : quietText("text") ?? "", isSecure: isSecure, isMultiline: isMultiline)
    let set: (String) throws -> Void = { _ = try object.call("_type(_:)", .string($0)) }
    return Touchable(kind, named: quietText("placeholder") ?? "Text field", at: location, set: set)
  }

  private func scrollPosition(along axis: Axis) -> ScrollPosition? {
    let isVertical = Value.bool(axis == .vertical)
    guard let range = try? object.call("_scrolling(isVertical:)", isVertical).value.asPoint, range.y >= 1 else {
      return nil
    }
    let position = ScrollPosition(along: axis) {
      _ = try object.call("_scroll(to:isVertical:)", .double($0), isVertical)
    }
    _ = position.settle(usual: range.x, limit: range.y)
    return position
  }

  private func quietFlag(_ name: String) -> Bool? { try? object.get(name).value.asBool }

  private func quietText(_ name: String) -> String? { try? object.get(name).content?.value.asString }
}
