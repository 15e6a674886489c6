import Catalog
import Contracts
import Extraction
import Paths
import PlainText

/// Follows the types that a contract decodes, and gathers their models.
struct ModelResolver {
  /// What each generic parameter stands for.
  private typealias Arguments = [String: DataShape]

  /// A type with its generic arguments. Types are known by their files, since two modules may each have a `Row`.
  private struct Instance: Hashable {
    let type: TypeDirectory.Identity
    let arguments: Arguments
  }

  /// Where a type is written.
  private struct Scope {
    let file: RepoPath
    var owner: TypeDirectory.Entry?
    var arguments: Arguments = [:]
  }

  /// This bound on a contract's models is far more than any app's screens have.
  private static let mostModels = 10_000
  /// A generic type may hold itself with ever longer arguments, and this ends that.
  private static let longestName = 300

  private(set) var models: [DataModel] = []
  private var names: [Instance: String] = [:]
  private var namesakeCounts: [String: Int] = [:]
  private var pending: ArraySlice<(name: String, type: TypeDirectory.Entry, arguments: Arguments)> = []
  private let types: TypeDirectory
  private let overloads: [String: Bool]
  private let keyStrategy: KeyStrategy

  init(types: TypeDirectory, decoders: DecoderIndex, keyStrategy: KeyStrategy) {
    self.types = types
    overloads = decoders.overloads
    self.keyStrategy = keyStrategy
  }

  /// The name that a type goes by in the contract. Its model, and those that it leads to, are in `models` afterwards.
  mutating func add(_ type: TypeDirectory.Entry) -> String {
    let name = name(of: type, arguments: [:])
    resolvePending()
    return name
  }

  /// The shape of a written type, whose generic parameters stand for `screen`.
  mutating func add(_ written: ScreenFinder.Written, around screen: DataShape) -> DataShape {
    let arguments = Dictionary(written.parameters.map { ($0, screen) }) { first, _ in first }
    let shape = resolved(written.shape, in: Scope(file: written.file, arguments: arguments))
    resolvePending()
    return shape
  }

  private mutating func resolvePending() {
    while let next = pending.popFirst() {
      guard var model = resolved(next.type, arguments: next.arguments) else { continue }
      model.name = next.name
      models.append(model)
    }
  }

  private mutating func name(of type: TypeDirectory.Entry, arguments: Arguments) -> String {
    let instance = Instance(type: type.identity, arguments: arguments)
    if let known = names[instance] { return known }
    let order = types.decoding(of: type)?.genericParameters.nonEmpty ?? arguments.keys.sorted()
    let written = order.compactMap { arguments[$0]?.typeName }.joined(separator: ",")
    let plain = type.row.name + (written.isEmpty ? "" : "<\(written)>")
    let count = namesakeCounts[plain, default: 0] + 1
    namesakeCounts[plain] = count
    let name = plain + (count == 1 ? "" : "-\(count)")
    names[instance] = name
    pending.append((name, type, arguments))
    return name
  }

  private mutating func resolved(_ type: TypeDirectory.Entry, arguments: Arguments) -> DataModel? {
    guard let decoding = types.decoding(of: type), var model = decoding.model else { return nil }
    var scope = Scope(file: type.owner, owner: type, arguments: arguments)
    for parameter in decoding.genericParameters where arguments[parameter] == nil {
      scope.arguments[parameter] = .unread("the generic parameter \(parameter) is not known")
    }
    if inheritsDecoding(type), !decoding.isHandWritten {
      model.form = .alias(.unread("it inherits its decoding"))
      return model
    }
    switch model.form {
    case .object(let fields):
      model.form = .object(fields.map { resolved($0, in: scope) })
      if keyStrategy == .custom {
        model.schemaDoubt = "the decoder may have a custom key strategy"
      } else if keyStrategy == .notKnown, fields.contains(where: \.dependsOnKeyStrategy) {
        model.schemaDoubt = "it is not known whether the decoder converts keys from snake case"
      }
    case .alias(let shape): model.form = .alias(resolved(shape, in: scope))
    case .cases(_, let areNumbers):
      guard let shape = decoding.lenientShape, model.doubt == nil else { break }
      let rawValue = areNumbers ? DataShape.standard["Int"] : .text
      scope.arguments["RawValue"] = rawValue
      scope.arguments["Self.RawValue"] = rawValue
      model.form = .alias(resolved(shape, in: scope))
    }
    return model
  }

  private func inheritsDecoding(_ type: TypeDirectory.Entry) -> Bool {
    guard type.row.form == .class, let first = type.row.supertypes.first else { return false }
    return types.type(named: first, from: type.owner)?.row.form == .class
  }

  private mutating func resolved(_ written: DataModel.Field, in scope: Scope) -> DataModel.Field {
    var field = written
    field.keys = keyStrategy.spellings(of: field.codingKey)
    field.shape = resolved(written.shape, in: scope)
    if case .model(let name) = written.shape, scope.arguments[name] != nil, field.shape.doubt == nil {
      field.type = field.shape.typeName
    }
    let overload = written.shape.overloadedName.flatMap { overloads[$0] }
    if let onlyAddsDefault = overload ?? overloads[DecoderFacts.Overload.anyType], field.shape.doubt == nil {
      let reason = "an overload of decode(_:forKey:) decodes it"
      field.shape = onlyAddsDefault ? .nullable(field.shape) : .presumed(field.shape, reason)
      field.isRequired = false
    }
    // A wrapper that is not followed may supply a value for a missing key.
    if case .presumed = field.shape { field.isRequired = false }
    return field
  }

  /// Replaces the names in a written type by their shapes. It recurses on that type, whose length is bounded.
  private mutating func resolved(_ shape: DataShape, in scope: Scope) -> DataShape {
    switch shape {
    case .list(let inner): .list(resolved(inner, in: scope))
    case .map(let inner): .map(resolved(inner, in: scope))
    case .nullable(let inner): .nullable(resolved(inner, in: scope))
    case .presumed(let inner, let reason): .presumed(resolved(inner, in: scope), reason)
    case .lossy(let inner, let skipped): .lossy(resolved(inner, in: scope), skippedAs: skipping(as: skipped, in: scope))
    case .wrapped(let inner, let wrapper): wrapping(resolved(inner, in: scope), in: wrapper, scope: scope)
    case .model(let name): scope.arguments[name] ?? resolved(name, arguments: [], in: scope)
    case .generic(let name, let arguments):
      resolved(name, arguments: arguments.map { resolved($0, in: scope) }, in: scope)
    default: shape
    }
  }

  private mutating func resolved(_ written: String, arguments: [DataShape], in scope: Scope) -> DataShape {
    let unqualified = written.removingPrefix("Swift.") ?? written.removingPrefix("Foundation.") ?? written
    let standard = DataShape.standard[unqualified]
    let outer = scope.owner.map { $0.row.name + "." }
    // A nested type of another type, such as `Chart.Data`, shadows nothing here.
    guard let declared = type(named: written, in: scope), declared.row.form != .protocol,
      standard == nil || declared.row.name != written && outer.map(declared.row.name.begins) == true
    else {
      return standard ?? .unread("\(written) is not declared in the repository")
    }
    let parameters = types.decoding(of: declared)?.genericParameters ?? []
    // A type that is nested in a generic one shares its parameters.
    let sharesParameters = declared.row.name.dottedPrefixes.first == scope.owner?.row.name.dottedPrefixes.first
    let own = Dictionary(zip(parameters, arguments)) { first, _ in first }
    return instance(of: declared, arguments: own.merging(sharesParameters ? scope.arguments : [:]) { own, _ in own })
  }

  private mutating func instance(of type: TypeDirectory.Entry, arguments: Arguments) -> DataShape {
    let length = arguments.values.reduce(0) { $0 + $1.typeName.utf8.count }
    guard names.count < Self.mostModels, length < Self.longestName else {
      return .unread("the contract has too many types")
    }
    return .model(name(of: type, arguments: arguments))
  }

  private func type(named name: String, in scope: Scope) -> TypeDirectory.Entry? {
    guard let owner = scope.owner else { return types.type(named: name, from: scope.file) }
    return types.type(named: name, inside: owner)
  }

  /// What it takes for a loop to get past an element: nothing, if the type that it is skipped as takes any value.
  private func skipping(as written: DataShape, in scope: Scope) -> DataShape {
    guard let name = written.writtenNames.first else { return written }
    let form = type(named: name, in: scope).flatMap(types.decoding)?.model?.form
    return form == .alias(.anything) ? .anything : .unread("its loop gets past this only if it decodes as \(name)")
  }

  /// A wrapped property decodes as its wrapper, whose generic argument follows from the type of `wrappedValue`.
  private mutating func wrapping(_ property: DataShape, in name: String, scope: Scope) -> DataShape {
    let presumed = DataShape.presumed(property, "the wrapper @\(name) decodes it")
    guard let wrapper = type(named: name, in: scope), types.isDecodable(wrapper),
      let decoding = types.decoding(of: wrapper), let pattern = decoding.wrappedValue,
      decoding.model?.shapes.contains(where: { $0.core.doubt == nil }) == true
    else { return presumed }
    guard !decoding.genericParameters.isEmpty else { return instance(of: wrapper, arguments: [:]) }
    let depth = pattern.layers.count - 1
    guard let parameter = pattern.modelName, decoding.genericParameters == [parameter], depth < property.layers.count
    else { return presumed }
    return instance(of: wrapper, arguments: [parameter: property.layers[depth]])
  }
}

extension DataModel.Field {
  fileprivate var dependsOnKeyStrategy: Bool { KeyStrategy.fromSnakeCase.spellings(of: codingKey) != [codingKey] }
}
