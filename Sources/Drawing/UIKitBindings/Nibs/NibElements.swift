import Catalog
import Interpreter
import Styles
import SwiftUIBindings
import XML

/// What an interpreter's host must be for storyboards and xibs to be loaded.
package protocol InterfaceSource {
  /// Finds the `<document>` of the nearest file of a name, such as `Main.storyboard`.
  func interface(named name: String, near file: String) -> (path: String, root: XMLTree.Element)?
}

/// A host that has the translations of storyboards and xibs at hand, and needs no string tables for them.
package protocol TranslationSource {
  /// - Parameter key: An object's id, and the path from it to a text.
  func translation(for key: String) -> String?
}

/// An element of a storyboard or a xib, as the library's `_Element` holds it.
struct NibElement {
  let xml: XMLTree.Element
  let path: String
  let screen: SizeClasses
  let varied: VariedElement

  init(_ xml: XMLTree.Element, path: String, on screen: SizeClasses) {
    self.xml = xml
    self.path = path
    self.screen = screen
    varied = VariedElement(xml, on: screen)
  }

  /// Another element of the same file, as an optional of the library.
  func wrapping(_ other: XMLTree.Element?) -> Value {
    .optional(other.map { .wrapping(NibElement($0, path: path, on: screen)) })
  }

  func attribute(_ name: String) -> String? {
    varied.layers.lazy.compactMap { layer in layer.attributes.first { $0.name == name }?.value }.first
  }

  func child(_ keyOrName: String) -> XMLTree.Element? {
    let found = varied.layers.lazy.compactMap { layer in
      layer.firstChild { ($0["key"] ?? $0.name) == keyOrName && !$0.isNamed("mask") }
    }
    return found.first.flatMap { $0.isNamed("nil") ? nil : $0 }
  }

  /// Whether a subview or a constraint is in use on this screen.
  var isInstalled: Bool {
    guard let list = xml.parent, let owner = list.parent else { return true }
    return !VariedElement(owner, on: screen).excluded(from: list.name).contains(xml["id"])
  }

  /// The navigation controller that shows a storyboard's controller, as its root or after some pushes.
  var navigationController: XMLTree.Element? {
    let segues = xml.tree.root.subtree.filter {
      $0.isNamed("segue") && ["show", "push", "relationship"].contains($0["kind"])
    }
    var reached = [xml]
    var position = 0
    while position < reached.count {
      let leading = segues.filter { $0["destination"] == reached[position]["id"] }
      let sources = leading.compactMap { $0.ancestors.first { $0.parent?.isNamed("objects") == true } }
      if let found = sources.first(where: { $0.isNamed("navigationController") }) { return found }
      reached += sources.filter { !reached.contains($0) }
      position += 1
    }
    return nil
  }
}

extension SizeClasses {
  package init(of device: Device) { self.init(isPad: device.isPad, isLandscape: device.isLandscape) }
}

/// `_Element`, through which the library reads a storyboard or a xib.
enum NibElements {
  static let tables: [LibraryTable] = [.uiKit("struct _Element", members, natives: reading)]

  private static let members = """
    var fileStem: String { String(path.split(separator: "/").last!.split(separator: ".").first!) }
    /// Whether it is what the `view` outlet of a xib's owner leads to.
    var isOwnersView: Bool {
      let outlets = element(withID: "-1")?.child("connections")?.children ?? []
      return outlets.contains { $0["property"] == "view" && $0["destination"] == self["id"] }
    }
    """

  /// No length or count of a real file is larger.
  private static let largestNumber = 1e6

  private static let reading: [LibraryTable.Entry] = [
    .native("static func root(ofFile name: String, near file: String) -> _Element?") { call in
      try call.budget.charge(200)
      let found = try (call.interpreter.host as? any InterfaceSource)?.interface(
        named: call[0].asString, near: call[1].asString)
      let screen = SizeClasses(of: try Easel(call).conditions.device)
      return .optional(found.map { .wrapping(NibElement($0.root, path: $0.path, on: screen)) })
    },
    .native("static func translation(for key: String) -> String?") { call in
      let host = call.interpreter.host as? any TranslationSource
      return .optional(try host?.translation(for: call[0].asString).map(Value.string))
    },
    member("var name: String") { element, _ in .string(element.xml.name) },
    member("var text: String") { element, _ in .string(element.xml.text) },
    member("var path: String") { element, _ in .string(element.path) },
    member("var line: Int") { element, _ in .int(element.xml.line) },
    member("var isInstalled: Bool") { element, _ in .bool(element.isInstalled) },
    member("var root: _Element") { element, _ in element.wrapping(element.xml.tree.root) },
    member("var parent: _Element?") { element, _ in element.wrapping(element.xml.parent) },
    member("var children: [_Element]") { element, _ in .array(element.xml.children.map(element.wrapping)) },
    member("var navigationController: _Element?") { element, _ in element.wrapping(element.navigationController) },
    member("subscript(attribute: String) -> String?") { element, call in
      .optional(element.attribute(try call[0].asString).map(Value.string))
    },
    member("func number(_ attribute: String) -> CGFloat?") { element, call in
      let number = element.attribute(try call[0].asString).flatMap { Double(colourComponent: $0) }
      return .optional(number.map { .double(min(max($0, -largestNumber), largestNumber)) })
    },
    member("func child(_ keyOrName: String) -> _Element?") { element, call in
      element.wrapping(element.child(try call[0].asString))
    },
    member("func element(withID id: String?) -> _Element?") { element, call in
      element.wrapping(element.xml.tree.element(withID: try call[0].asOptional?.asString))
    },
  ]

  private static func member(
    _ declaration: String, _ read: @escaping @Sendable (NibElement, NativeCall) throws -> Value
  ) -> LibraryTable.Entry {
    .native(declaration) { call in
      try call.budget.charge(5)
      return try read(call.receiver.asNative(NibElement.self), call)
    }
  }
}
