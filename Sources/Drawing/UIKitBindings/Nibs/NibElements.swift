import Interpreter
import SwiftProgram
import XML

/// What an interpreter's host must be for storyboards and xibs to be loaded.
package protocol InterfaceSource {
  /// Finds the `<document>` of the nearest file of a name, such as `Main.storyboard`.
  func interface(named name: String, near file: String) -> (path: String, root: XMLTree.Element)?
}

/// `_Element`, which is an element of a storyboard or a xib, and the ways to reach code by the names that it holds.
enum NibElements {
  private struct Element {
    let xml: XMLTree.Element
    let path: String

    func wrapping(_ other: XMLTree.Element?) -> Value {
      .optional(other.map { .wrapping(Element(xml: $0, path: path)) })
    }
  }

  static let tables: [LibraryTable] = [
    .uiKit("struct _Element", natives: reading), LibraryTable(globalsOf: "UIKit", reaching),
  ]

  private static let reading: [LibraryTable.Entry] = [
    .native("static func root(ofFile name: String, near file: String) -> _Element?") { call in
      try call.budget.charge(200)
      let found = try (call.interpreter.host as? any InterfaceSource)?.interface(
        named: call[0].asString, near: call[1].asString)
      return .optional(found.map { .wrapping(Element(xml: $0.root, path: $0.path)) })
    },
    member("var name: String") { element, _ in .string(element.xml.name) },
    member("var text: String") { element, _ in .string(element.xml.text) },
    member("var path: String") { element, _ in .string(element.path) },
    member("var line: Int") { element, _ in .int(element.xml.line) },
    member("var parent: _Element?") { element, _ in element.wrapping(element.xml.parent) },
    member("var children: [_Element]") { element, _ in .array(element.xml.children.map(element.wrapping)) },
    member("subscript(attribute: String) -> String?") { element, call in
      let name = try call[0].asString
      return .optional(element.xml.attributes.first { $0.name == name }.map { .string($0.value) })
    },
    member("func child(_ keyOrName: String) -> _Element?") { element, call in
      let wanted = try call[0].asString
      return element.wrapping(element.xml.firstChild { ($0["key"] ?? $0.name) == wanted && !$0.isNamed("nil") })
    },
    member("func element(withID id: String?) -> _Element?") { element, call in
      element.wrapping(element.xml.tree.element(withID: try call[0].asOptional?.asString))
    },
  ]

  private static func member(_ declaration: String, _ read: @escaping @Sendable (Element, NativeCall) throws -> Value)
    -> LibraryTable.Entry
  {
    .native(declaration) { call in
      try call.budget.charge(5)
      return try read(call.receiver.asNative(Element.self), call)
    }
  }

  private static let reaching: [LibraryTable.Entry] = [
    .native("func _class(named name: String, inModule module: String?) -> AnyClass?") { call in
      let name = try call[0].asString
      let module = try call[1].asOptional?.asString
      return .optional(
        call.interpreter.program.classType(named: name, preferring: module).map { .type(call.interpreter.type($0)) })
    },
    .native("func _connect(_ name: String, of owner: NSObject, to target: NSObject, appends: Bool) -> Bool") { call in
      let name = try call[0].asString
      guard var owner = call.argument(1).content, owner.has(name) else { return .bool(false) }
      let earlier = try call[3].asBool ? owner.get(name).content?.value.asArray ?? [] : nil
      try owner.type.set(name, of: &owner.value, to: earlier.map { .array($0 + [call[2]]) } ?? call[2])
      return .bool(true)
    },
    .native("func _assign(_ keyPath: String, of owner: NSObject, to value: Any) -> Bool", [], assign),
  ]

  /// Sets a property as key-value coding does. A number takes the property's own type.
  @Sendable private static func assign(_ call: NativeCall) throws -> Value {
    let names = try call[0].asString.split(separator: ".").map(String.init)
    guard let name = names.last, let given = call.argument(2).content,
      var owner = try names.dropLast().reduce(call.argument(1).content, { try $0?.get($1).content }),
      let declared = owner.resultType(of: name)
    else { return .bool(false) }
    let type = declared.wrapped ?? declared
    var value = given.value
    if case .double(let number) = value, type.isNumber {
      if type.integer != nil { value = .int(Int(min(max(number, -1e9), 1e9))) }
    } else if type !== given.type {
      return .bool(false)
    }
    try owner.type.set(name, of: &owner.value, to: value)
    return .bool(true)
  }
}

extension RuntimeType {
  fileprivate var isNumber: Bool { integer != nil || conforms(to: "BinaryFloatingPoint") }
}
