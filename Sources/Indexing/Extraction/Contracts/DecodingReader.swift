import Catalog
import PlainText
import SwiftOutline

/// Reads `Decodable` as the compiler synthesises it, or from an `init(from:)`.
struct DecodingReader {
  private let name: String
  /// Nil where the file only extends the type.
  private let type: Declaration?
  private let file: SwiftFile
  private let members: [Declaration]

  private var tokens: SourceTokens { file.tokens }

  /// One for each type that the file declares or extends.
  static func decodings(in file: SwiftFile) -> [String: Decoding] {
    let named = file.declarations.indices.compactMap { index in
      file.typeName(at: index).map { ($0, file.declarations[index]) }
    }
    let declarations = Dictionary(named) { first, second in first.isType ? first : second }
    return Dictionary(
      uniqueKeysWithValues: declarations.map { name, declaration in
        let type = declaration.isType ? declaration : nil
        return (name, DecodingReader(name: name, type: type, file: file, members: file.members(of: name)).decoding)
      })
  }

  private var decoding: Decoding {
    let declaration = members.first { $0.isDecodingInitialiser(in: tokens) }
    guard let anchor = type ?? declaration else { return Decoding() }
    let initialiser = declaration.flatMap { InitialiserReader($0, of: name, in: file) }
    var model = DataModel(name: name, file: file.path, line: file.line(of: anchor), form: .alias(.anything))
    model.documentation = type.flatMap { file.doc(of: $0).markdown }
    var decoding = Decoding()
    decoding.isHandWritten = initialiser != nil
    decoding.catches = initialiser?.has("catch") == true
    decoding.swallowsFailures = initialiser?.swallowsFailures == true
    decoding.keys = file.keyTypes(of: name).flatMap { file.cases(of: $0) }
    decoding.genericParameters = type.map { tokens.genericParameters(after: $0.nameToken) } ?? []
    decoding.wrappedValue = members.first { $0.name == "wrappedValue" }?.type.map { DataShape(written: $0, in: tokens) }
    if let type, type.kind == .enum, let raw = type.inherited.first, raw == "String" || raw.contains(text: "Int") {
      model.form = .cases(file.cases(of: name, areNumbers: raw != "String"), areNumbers: raw != "String")
      decoding.isLenient = initialiser?.has("throw") == false
      if initialiser?.has("throw") == true { model.doubt = "its init(from:) has checks of its own" }
    } else if let initialiser {
      initialiser.read(into: &model)
    } else if let obstacle = type.flatMap(obstacle) {
      model.form = .alias(.unread(obstacle))
    } else if !storedProperties.isEmpty || !decoding.keys.isEmpty {
      // A type with nothing to decode opens no container, and so keeps the form that takes any value.
      model.form = .object(synthesisedFields)
    }
    decoding.model = model
    return decoding
  }

  private func obstacle(_ type: Declaration) -> String? {
    if type.kind == .enum { return "it is an enum with no raw values" }
    if type.inherited.contains(where: ["RawRepresentable", "OptionSet"].contains) {
      return "it decodes as its raw value"
    }
    let known = [
      "@MainActor", "@available", "@frozen", "@objc", "@objcMembers", "@usableFromInline", "@Observable",
      "@propertyWrapper", "@dynamicMemberLookup",
    ]
    return type.attributes.map(tokens.spelling).first { !known.contains($0) }.map {
      "the macro \($0) may write its decoding"
    }
  }

  private var storedProperties: [Declaration] { members.filter { Input.isStoredProperty($0, in: tokens) } }

  private var synthesisedFields: [DataModel.Field] {
    let hasKeys = !file.members(of: name + ".CodingKeys").isEmpty
    let keys = Dictionary(file.cases(of: name + ".CodingKeys").map { ($0.name, $0.value) }) { first, _ in first }
    return storedProperties.compactMap { property in
      let isFixed =
        tokens.has("let", at: property.keyword) && property.value != nil || property.modifiers.contains(.lazy)
      guard !isFixed, let key = hasKeys ? keys[property.name] : property.name else { return nil }
      let input = Input(property: property, in: file)
      let written =
        property.type.map { DataShape(written: $0, in: tokens) } ?? input.type.map(DataShape.model)
        ?? .unread("its type is inferred")
      let wrapper = input.wrapper.map { String($0.dropFirst().prefix { $0 != "(" }) }
      return DataModel.Field(
        name: property.name, key: key, type: input.type ?? "?",
        shape: wrapper.map { .wrapped(written, wrapper: $0) } ?? written,
        isRequired: wrapper != nil || !written.isNullable, comment: input.comment)
    }
  }
}

extension SwiftFile {
  /// The enums of `CodingKey` in a type.
  func keyTypes(of type: String) -> [String] {
    members(of: type).filter { $0.kind == .enum && $0.inherited.contains("CodingKey") }.map { type + "." + $0.name }
  }

  /// An enum's cases, with their raw values.
  func cases(of type: String, areNumbers: Bool = false) -> [DataModel.Case] {
    var next = 0
    return members(of: type).filter { $0.kind == .enumCase }.map { member in
      let number = member.value.flatMap { Int(tokens.inline($0).replacing("_", with: "")) } ?? next
      next = number &+ 1
      let value = areNumbers ? String(number) : member.value.flatMap(tokens.string) ?? member.name
      return DataModel.Case(name: member.name, value: value, comment: doc(of: member).markdown)
    }
  }
}

extension SourceTokens {
  /// `T` and `U` for the name in `Pair<T: Decodable, U>`.
  func genericParameters(after name: Int) -> [String] {
    guard let end = end(ofGenericsAt: name + 1) else { return [] }
    return topLevel(of: name + 2..<end).filter { $0 == name + 2 || kind(at: $0 - 1) == .comma }.map(spelling)
  }
}
