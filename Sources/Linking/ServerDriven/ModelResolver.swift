import Catalog
import Extraction
import PlainText

/// Follows the types that a contract decodes, and gathers their models.
struct ModelResolver {
  private(set) var models: [DataModel] = []
  /// Types that are known by their files, since two modules may each have a `Row`.
  private var names: [[String]: String] = [:]
  private var pending: [(name: String, type: FactIndex.TypeEntry)] = []
  private let index: FactIndex
  private let convertsFromSnakeCase: Bool

  /// Far more than any app's screens have.
  private static let mostModels = 2_000

  init(index: FactIndex, convertsFromSnakeCase: Bool) {
    (self.index, self.convertsFromSnakeCase) = (index, convertsFromSnakeCase)
  }

  /// The name that a type goes by in the contract. Its model, and those that it leads to, are in `models` afterwards.
  mutating func add(_ type: FactIndex.TypeEntry) -> String {
    let name = name(of: type)
    while !pending.isEmpty {
      let next = pending.removeFirst()
      models += resolved(next.type, as: next.name).map { [$0] } ?? []
    }
    return name
  }

  private mutating func name(of type: FactIndex.TypeEntry) -> String {
    let key = [type.owner.string, type.row.name]
    if let known = names[key] { return known }
    let namesakes = names.keys.count { $0[1] == type.row.name }
    let name = type.row.name + (namesakes == 0 ? "" : "-\(namesakes + 1)")
    names[key] = name
    pending.append((name, type))
    return name
  }

  private mutating func resolved(_ type: FactIndex.TypeEntry, as name: String) -> DataModel? {
    guard let decoding = index.decoding(of: type), var model = decoding.model else { return nil }
    model.name = name
    switch model.form {
    case .object(let fields):
      model.form = .object(
        fields.map { field in
          var field = field
          field.shape = resolved(field.shape, in: type)
          if convertsFromSnakeCase { field.keys = field.key.spellingsBeforeConversion }
          return field
        })
      let superclass =
        type.row.form == .class ? type.row.supertypes.first.flatMap { index.type(named: $0, from: type.owner) } : nil
      if superclass?.row.form == .class, !decoding.isHandWritten {
        model.form = .alias(.unread("it inherits its decoding"))
      }
    case .alias(let shape): model.form = .alias(resolved(shape, in: type))
    case .cases(_, let areNumbers):
      if decoding.isLenient { model.form = .alias(areNumbers ? DataShape.standard["Int"] ?? .anything : .text) }
    }
    return model
  }

  private mutating func resolved(_ shape: DataShape, in owner: FactIndex.TypeEntry) -> DataShape {
    switch shape {
    case .list(let inner): return .list(resolved(inner, in: owner))
    case .map(let inner): return .map(resolved(inner, in: owner))
    case .nullable(let inner): return .nullable(resolved(inner, in: owner))
    case .model(let written):
      let standard = DataShape.standard[
        written.removingPrefix("Swift.") ?? written.removingPrefix("Foundation.") ?? written]
      let declared = index.type(named: written, inside: owner)
      // A nested type of another type, such as `Chart.Data`, shadows nothing here.
      guard let declared, declared.row.form != .protocol,
        standard == nil || declared.row.name != written && declared.row.name.begins(with: owner.row.name + ".")
      else {
        return standard ?? .unread("\(written) is not declared in the repository")
      }
      return names.count < Self.mostModels ? .model(name(of: declared)) : .unread("the contract has too many types")
    default: return shape
    }
  }
}

extension FactIndex {
  /// As the type's own file or an extension has it. An `init(from:)` wins.
  func decoding(of type: TypeEntry) -> Decoding? {
    let own = sources[type.owner]?.decoding(of: type.row.name)
    guard own?.isHandWritten != true else { return own }
    let others = extensions[type.row.name].filter { $0.row.addsMembers && isSame(type, asNamedIn: $0.owner) }
    let written = others.compactMap { sources[$0.owner]?.decoding(of: type.row.name) }.first(where: \.isHandWritten)
    let lender = type.row.supertypes.first { name in
      guard let declared = self.type(named: name, from: type.owner), declared.row.form == .protocol else {
        return false
      }
      return ([declared.owner] + extensions[name].map(\.owner)).contains {
        sources[$0]?.decoding(of: name)?.isHandWritten == true
      }
    }
    guard written != nil || lender != nil else { return own }
    guard var own, written == nil || own.model?.cases.isEmpty == false else { return written }
    own.isLenient = true
    if let lender, own.model?.cases.isEmpty == true { own.model?.form = .alias(.unread("\(lender) decodes it")) }
    return own
  }

  func isDecodable(_ type: TypeEntry) -> Bool {
    let protocols = allSupertypes(of: type).compactMap { self.type(named: $0, from: type.owner) }
    return type.row.form != .protocol
      && ([type] + protocols).contains { each in
        (each.row.supertypes + extensions[each.row.name].flatMap(\.row.supertypes)).contains {
          $0 == "Decodable" || $0 == "Codable"
        }
      }
  }

  /// The type that a name means inside another: a nested one first.
  func type(named name: String, inside owner: TypeEntry) -> TypeEntry? {
    guard name != "Self" else { return owner }
    return owner.row.name.dottedPrefixes.reversed().lazy.compactMap {
      self.type(named: $0 + "." + name, from: owner.owner)
    }.first
      ?? type(named: name, from: owner.owner)
  }
}

extension DataShape {
  fileprivate static let standard: [String: DataShape] = {
    func integer<Number: FixedWidthInteger>(_: Number.Type) -> DataShape {
      .integer(Double(Number.min)...Double(Number.max))
    }
    let number = DataShape.number(largest: nil)
    return [
      "String": .text, "URL": .url, "UUID": .uuid, "Data": .base64, "Bool": .flag, "Double": number, "CGFloat": number,
      "Decimal": number, "TimeInterval": number, "Float": .number(largest: Double(Float.greatestFiniteMagnitude)),
      "Int": integer(Int64.self), "Int8": integer(Int8.self), "Int16": integer(Int16.self),
      "Int32": integer(Int32.self),
      "Int64": integer(Int64.self), "UInt": integer(UInt64.self), "UInt8": integer(UInt8.self),
      "UInt16": integer(UInt16.self), "UInt32": integer(UInt32.self), "UInt64": integer(UInt64.self),
      "Date": .unread("the decoder's date strategy decides its form"),
    ]
  }()
}

extension String {
  /// What `convertFromSnakeCase` turns into this key. It leaves a key without underscores alone, and never makes `URL`.
  fileprivate var spellingsBeforeConversion: [String] {
    let words = identifierWords.map(\.lowered)
    let converted = words.prefix(1).joined() + words.dropFirst().map(\.uppercasingFirst).joined()
    return words.count > 1 && converted == self ? [words.joined(separator: "_"), self] : [self]
  }
}
