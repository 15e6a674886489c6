import Catalog
import DisplayList
import Interpreter
import Styles
import SwiftUIBindings
import XML

/// One view of a storyboard or a xib, without what it contains, at the place that Xcode stored.
package struct StoredView {
  let element: XMLTree.Element
  let frame: Rect
  let clip: Rect
  let opacity: Double
  let tint: XMLTree.Element?

  /// - Parameters:
  ///   - element: A view, or else a `navigationItem` or `toolbarItems`, which stand for their bars.
  ///   - tint: The nearest `<color key="tintColor">`.
  package init(_ element: XMLTree.Element, at frame: Rect, clip: Rect, opacity: Double, tint: XMLTree.Element?) {
    self.element = element
    self.frame = frame
    self.clip = clip
    self.opacity = opacity
    self.tint = tint
  }
}

/// Makes the view of one scene of a storyboard or a xib, when no story says how.
package struct SceneMaker {
  private let interpreter: Interpreter
  private let path: String
  private let screen: SizeClasses

  package init(_ interpreter: Interpreter, for path: String, on screen: SizeClasses) {
    self.interpreter = interpreter
    self.path = path
    self.screen = screen
  }

  /// - Parameters:
  ///   - object: A storyboard's controller, or a view at the top of a xib.
  ///   - width: The width of a view that is as tall as it needs. It is nil for one that fills the picture.
  package func view(of object: XMLTree.Element, width: Double?, runsCode: Bool) throws -> TypedValue {
    let type = interpreter.libraryType("_Scene")
    let width = Value.optional(width.map(Value.double))
    return embedded(try type.call("view(of:width:runsCode:)", on: .type(type), element(object), width, .bool(runsCode)))
  }

  package func view(of views: [StoredView], size: Size, isTranslated: Bool) throws -> TypedValue {
    let type = interpreter.libraryType("_StoredView")
    let values = views.map { view in
      let holder = view.tint?.parent.map(element)
      return Value.fields(
        element(view.element), Value(view.frame), Value(view.clip), .double(view.opacity), .optional(holder))
    }
    return embedded(
      try type.call("view(of:size:isTranslated:)", on: .type(type), .array(values), Value(size), .bool(isTranslated)))
  }

  private func element(_ xml: XMLTree.Element) -> Value { .wrapping(NibElement(xml, path: path, on: screen)) }

  private func embedded(_ value: Value) -> TypedValue { TypedValue(value, interpreter.libraryType("_Embedded")) }
}
