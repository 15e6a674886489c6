import Catalog
import PlainText
import SwiftOutline

/// Reads `Decodable` as the compiler synthesises it, or from an `init(from:)`.
struct DecodingReader {
  private let name: String
  /// The type's declaration, which is nil where the file only extends the type.
  private let type: Declaration?
  private let file: SwiftFile
  private let members: [Declaration]
  private let branches: CompilationBranches

  private var tokens: SourceTokens { file.tokens }

  /// Gives a decoding for each type that the file declares or extends, by the type's name.
  static func decodings(in file: SwiftFile) -> [String: Decoding] {
    var declarations: [String: [Declaration]] = [:]
    for (index, declaration) in file.declarations.enumerated() {
      if let name = file.typeName(at: index) { declarations[name, default: []].append(declaration) }
    }
    let branches = CompilationBranches(file.tokens)
    var decodings: [String: Decoding] = [:]
    for (name, parts) in declarations {
      let types = parts.filter(\.isType)
      let members = file.members(of: name)
      var decoding = DecodingReader(name: name, type: types.first, file: file, members: members, branches: branches)
        .decoding
      if types.count > 1 { decoding.model?.markUnverified("`#if` chooses among its declarations") }
      decodings[name] = decoding
    }
    return decodings
  }

  private var decoding: Decoding {
    var decoding = Decoding()
    decoding.keys = file.keyTypes(of: name).flatMap { file.cases(of: $0) }
    decoding.hasRawValueInitialiser = members.contains(where: isRawValueInitialiser)
    let initialisers = members.filter { $0.isDecodingInitialiser(in: tokens) && $0.body != nil }
    guard let anchor = type ?? initialisers.first else { return decoding }
    decoding.genericParameters = type.map { tokens.genericParameters(after: $0.nameToken) } ?? []
    decoding.wrappedValue = members.first { $0.name == "wrappedValue" }?.type.map { DataShape(written: $0, in: tokens) }

    var model = DataModel(name: name, file: file.path, line: file.line(of: anchor), form: .alias(.anything))
    model.documentation = type.flatMap { file.doc(of: $0).markdown }
    decoding.model = model
    if let initialiser = initialisers.first.flatMap({ InitialiserReader($0, of: name, in: file, branches: branches) }) {
      initialiser.read(into: &decoding)
    } else {
      decoding.model?.form = synthesisedForm(hasKeys: !decoding.keys.isEmpty)
    }
    if let cases = rawCases {
      let written = decoding
      model.form = cases
      decoding.model = model
      if written.isHandWritten { decoding.adoptInitialiser(of: written) }
      if members.contains(where: { $0.kind == .enumCase && isUnderDirective($0) }) {
        decoding.model?.markUnverified("`#if` decides which cases it has")
      }
    }
    if initialisers.count > 1 || initialisers.contains(where: isUnderDirective) {
      decoding.model?.markUnverified("`#if` or a constraint decides which init(from:) it has")
    }
    return decoding
  }

  private func isRawValueInitialiser(_ member: Declaration) -> Bool {
    guard member.kind == .initializer, let open = member.parameters else { return false }
    return tokens.has("rawValue", at: open + 1)
  }

  /// Whether an `#if` may leave a member out. In an extension, the type is taken to be outside any `#if`.
  private func isUnderDirective(_ member: Declaration) -> Bool {
    guard let owner = type ?? file.declarations.first else { return false }
    return !branches.isAlwaysCompiled(member, with: owner)
  }

  /// The form of an enum whose raw values are strings or integers. It is nil for any other type.
  private var rawCases: DataModel.Form? {
    guard let type, type.kind == .enum, let raw = type.inherited.first else { return nil }
    let integers = ["Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt8", "UInt16", "UInt32", "UInt64"]
    let areNumbers = integers.contains(raw)
    guard areNumbers || raw == "String" else { return nil }
    return .cases(file.cases(of: name, areNumbers: areNumbers), areNumbers: areNumbers)
  }

  private func synthesisedForm(hasKeys: Bool) -> DataModel.Form {
    if let obstacle = type.flatMap(obstacle) { return .alias(.unread(obstacle)) }
    // A type with nothing to decode opens no container, and so takes any value.
    return storedProperties.isEmpty && !hasKeys ? .alias(.anything) : .object(synthesisedFields)
  }

  /// Gives a clause on why the type's stored properties do not tell how it decodes.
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
    let hasKeys = members.contains { $0.name == "CodingKeys" }
    let keys = hasKeys ? file.codingKeys(of: name + ".CodingKeys", branches: branches) : nil
    return storedProperties.compactMap { property in
      let isConstant = tokens.has("let", at: property.keyword) && property.value != nil
      let isLeftOut = keys != nil && keys?[property.name] == nil
      guard !isConstant, !isLeftOut, !property.modifiers.contains(.lazy) else { return nil }
      var field = field(for: property, key: keys?[property.name] ?? property.name)
      if hasKeys, keys == nil { field.markUnverified("its CodingKeys are not a plain enum") }
      if isUnderDirective(property) { field.markUnverified("it is under `#if`") }
      return field
    }
  }

  private func field(for property: Declaration, key: String) -> DataModel.Field {
    let input = Input(property: property, in: file)
    let annotated = property.type.map { DataShape(written: $0, in: tokens) }
    let written = annotated ?? input.type.map(DataShape.model) ?? .unread("its type is inferred")
    let wrapper = input.wrapper.map { String($0.dropFirst().prefix { $0 != "(" }) }
    return DataModel.Field(
      name: property.name, key: key, type: input.type ?? "?",
      shape: wrapper.map { .wrapped(written, wrapper: $0) } ?? written,
      isRequired: wrapper != nil || !written.isNullable, comment: input.comment)
  }
}

extension SwiftFile {
  /// The enums of `CodingKey` in a type.
  func keyTypes(of type: String) -> [String] {
    members(of: type).filter { $0.kind == .enum && $0.inherited.contains("CodingKey") }.map { type + "." + $0.name }
  }

  /// The string of each case in an enum of `CodingKey`. It is nil unless the cases alone settle the strings.
  func codingKeys(of type: String, branches: CompilationBranches) -> [String: String]? {
    let members = members(of: type)
    guard let parent = members.first(where: { $0.kind == .enumCase })?.parent,
      members.allSatisfy({ branches.isAlwaysCompiled($0, with: declarations[parent]) }),
      !members.contains(where: { $0.name == "stringValue" || $0.name == "rawValue" })
    else { return nil }
    return Dictionary(cases(of: type).map { ($0.name, $0.value) }) { first, _ in first }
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
  /// Gives `T` and `U` for the name in `Pair<T: Decodable, U>`.
  func genericParameters(after name: Int) -> [String] {
    guard let end = end(ofGenericsAt: name + 1) else { return [] }
    return topLevel(of: name + 2..<end).filter { $0 == name + 2 || kind(at: $0 - 1) == .comma }.map(spelling)
  }
}
