import Catalog
import Interpreter
import PlainText
import SwiftProgram
import SwiftUIBindings

/// A simple stored property of a model that a component is given, such as `model.title`.
///
/// No code says where its value came from, so a text or a large number is shown only if the picture shows it too.
struct ModelField {
  /// A model's own models are looked into, but not theirs.
  private static let deepest = 2
  private static let mostOfOneModel = 24
  private static let smallNumber = Double(ActionLog.smallNumber)

  let name: String
  private let type: SimpleType
  /// The story's own value.
  private let value: Value

  /// Finds the fields of a value, and gives each the value that the reader has chosen for it.
  static func all(in model: inout TypedValue, named name: String, assigning chosen: [String: String], depth: Int = 1)
    throws -> [ModelField]
  {
    guard var content = model.content, content.isModel, depth <= deepest else { return [] }
    var simple: [ModelField] = []
    var nested: [ModelField] = []
    for property in content.storedProperties where simple.count < mostOfOneModel {
      let path = name + "." + property.name
      guard var part = try? content.get(property.name) else { continue }
      if let type = SimpleType(part.type) {
        simple.append(ModelField(name: path, type: type, value: part.value))
        try chosen[path].flatMap(type.value).map { try content.store($0, in: property) }
      } else {
        nested += try all(in: &part, named: path, assigning: chosen, depth: depth + 1)
        if chosen.keys.contains(where: { $0.begins(with: path + ".") }) { try content.store(part.value, in: property) }
      }
    }
    if chosen.keys.contains(where: { $0.begins(with: name + ".") }) {
      model.value = model.type.type.unwrapped.isExistential ? content.type.box(content.value) : content.value
    }
    return Array((simple + nested).prefix(mostOfOneModel))
  }

  func control(chosen: String?, showing shown: Set<String>) -> Sketch.Control {
    let own = text(showing: shown)
    let isChosen = chosen.flatMap(type.value) != nil
    return Sketch.Control(
      name: name, kind: type.kind, value: (isChosen ? chosen : own) ?? "",
      expression: own == nil ? "as in the story" : nil)
  }

  /// Returns nil for a text that is no value of the field's type.
  func assignment(of text: String) -> String? { type.value(of: text).map { _ in "\(name) = \(type.code(for: text))" } }

  private func text(showing shown: Set<String>) -> String? {
    switch (value, type.kind) {
    case (.bool(let flag), _): String(flag)
    case (.enumCase(let index, _), .choice(let names)): names.dropFirst(index).first
    case (.string(let text), _): text.isEmpty || shown.contains(text) ? text : nil
    case (.int(let number), _):
      abs(Double(number)) < Self.smallNumber || shown.contains(String(number)) ? String(number) : nil
    case (.double(let number), _): abs(number) < Self.smallNumber ? number.plain : nil
    default: nil
    }
  }
}

/// A stored property under the name that code gives it. A wrapped one is stored under another.
private struct StoredProperty {
  let name: String
  /// Its position among the fields of its value. It is nil for a wrapped one, which is assigned through its wrapper.
  let position: Int?
}

extension TypedValue {
  /// Whether it is of one of the repository's structs or classes, and is no view.
  fileprivate var isModel: Bool {
    guard let nominal = type.nominal, !nominal.file.isLibrary, nominal.kind != .enum, value.unknown == nil else {
      return false
    }
    return !type.conforms(to: "View") && !type.conforms(to: "_Embeddable")
  }

  /// Those that a view can read, and that it takes no work to read.
  fileprivate var storedProperties: [StoredProperty] {
    type.fields.enumerated().compactMap { position, field in
      var member = field.use.member
      var isWrapped = false
      if case .wrapperStorage(let property) = member.origin {
        member = property
        isWrapped = true
      }
      guard !member.file.isLibrary, !member.hasModifier("lazy"), !member.declaration.modifiers.contains(.private),
        !isWrapped || member.hasAttribute("Published")
      else { return nil }
      return StoredProperty(name: member.name, position: isWrapped ? nil : position)
    }
  }

  /// Assigns to a property, also if it is a constant.
  fileprivate mutating func store(_ new: Value, in property: StoredProperty) throws {
    guard let position = property.position else { return try type.set(property.name, of: &value, to: new) }
    if case .object(let object) = value { return object.replaceField(position, with: new) }
    try value.changeField(position, type.budget) { $0 = new }
  }
}
