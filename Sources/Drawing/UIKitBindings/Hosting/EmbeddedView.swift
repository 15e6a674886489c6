import DisplayList
import Interpreter
import SwiftProgram
import SwiftUIBindings
import ViewLayout

/// A view or a controller of UIKit among SwiftUI's views. A `_Stage` of the library holds it from round to round.
struct EmbeddedView: ViewKind {
  private let stage: Instance
  /// The size that a representable gives itself for a proposal, if it gives any.
  private let ownSize: (Proposal) throws -> Size?

  /// - Parameter content: A view, a controller or a representable.
  static func view(of content: TypedValue, on easel: Easel) throws -> View {
    guard content.type.conforms(to: "_Representable") else {
      let stage = try easel.kept("stage") { try makeStage(for: content, isStory: true, on: easel) }
      return View(try EmbeddedView(stage, on: easel) { _ in nil })
    }
    let kind = content.type.conforms(to: "UIViewRepresentable") ? "UIView" : "UIViewController"
    let coordinator = try easel.kept("coordinator") {
      content.has("makeCoordinator()") ? try content.call("makeCoordinator()") : content
    }
    let context = Value.fields(easel.environmentValues, coordinator.value)
    let made = try easel.kept("made") { try content.call("make\(kind)(context:)", context) }
    if let cause = made.value.unknown ?? made.content?.type.unknownSuperclass { throw Abandon(cause) }
    let stage = try easel.kept("stage") { try makeStage(for: made, isStory: false, on: easel) }
    try easel.update(for: content.value) { try content.call("update\(kind)(_:context:)", made.value, context) }
    let sizing = "sizeThatFits(_:ui\(kind.dropFirst(2)):context:)"
    return View(
      try EmbeddedView(stage, on: easel) { proposal in
        guard content.has(sizing) else { return nil }
        return try content.call(sizing, Value(proposal), made.value, context).content?.value.asSize
      })
  }

  private static func makeStage(for content: TypedValue, isStory: Bool, on easel: Easel) throws -> TypedValue {
    if let cause = content.content?.value.unknown { throw Abandon(cause) }
    guard let subject = content.content, subject.type.conforms(to: "_Embeddable") else {
      throw Abandon("`\(content.type.type)` is no view of UIKit that is known")
    }
    let type = easel.interpreter.libraryType("_Stage")
    let fills =
      switch easel.conditions.sizing {
      case .fixed, .screen: isStory && easel.conditions.isSnapshot
      default: false
      }
    let stage = try type.call(
      "init(showing:isStory:fills:in:)", on: .type(type), subject.value, .bool(isStory), .bool(fills),
      easel.environmentValues)
    return TypedValue(stage, type)
  }

  private init(_ written: TypedValue, on easel: Easel, ownSize: @escaping (Proposal) throws -> Size?) throws {
    _ = try written.call("startRound(in:)", easel.environmentValues)
    guard let stage = try Instance(written, on: easel) else { throw written.value.unexpected }
    self.stage = stage
    self.ownSize = ownSize
  }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    let own = try stage.easel.attempt {
      try ownSize(proposal) ?? stage.object.call("size(for:)", Value(proposal)).value.asSize
    }
    return own ?? proposal.size()
  }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let insets = slot.safeAreaInsets.mirrored(if: slot.isRightToLeft)
    let extends = try stage.flag("extendsToEdges")
    let outset = extends ? insets : .zero
    let frame = context.rounded(
      Rect(
        x: slot.frame.minX - outset.leading, y: slot.frame.minY - outset.top,
        width: slot.frame.width + outset.horizontal, height: slot.frame.height + outset.vertical))
    _ = try stage.object.call("layOut(in:safeArea:)", Value(frame.size), Value(outset))
    guard let layer = try stage.instance("shownLayer") else { return Placed(frame: slot.frame) }
    return Placed(frame: slot.frame, children: [try LayerPainter.paint(layer, at: frame.origin)])
  }
}

extension RuntimeType {
  /// Why the class is not known to be a view, if it inherits from one that the library lacks.
  fileprivate var unknownSuperclass: Unknown? { conforms(to: "_Embeddable") ? nil : outsideSupertype }
}
