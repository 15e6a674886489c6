import Catalog
import Extraction
import Paths
import PlainText

/// Tells which `JSONDecoder` decodes a type, and what the type is wrapped in when it does.
struct DecoderIndex {
  /// A call that decodes, with the key strategy of its decoder.
  struct DecodingSite {
    let file: RepoPath
    let use: DecoderFacts.DecodeCall
    let strategy: KeyStrategy
  }

  private let types: TypeDirectory
  private var directCalls: [TypeDirectory.Identity: [DecodingSite]] = [:]
  /// The calls that decode a generic parameter, by the function or the type that a caller names, and then by module.
  private var genericCalls: [String: [String?: [DecodingSite]]] = [:]
  private var makers: [String: Set<KeyStrategy>] = [:]
  /// The strategies that helpers set on decoders which they are handed, and so perhaps on any shared decoder.
  private var setByHelpers: Set<KeyStrategy> = []
  /// The strategies that a decoder which cannot be followed may have.
  private var possible: Set<KeyStrategy> = []
  /// Whether each type's overloads of `decode(_:forKey:)` only supply a default.
  private(set) var overloads: [String: Bool] = [:]

  init(_ types: TypeDirectory) {
    self.types = types
    let files = types.index.contracts[.decoders].compactMap { entry in
      types.index.sources[entry.owner]?.contracts.map { (path: entry.owner, facts: $0.decoders) }
    }
    for (_, facts) in files {
      for maker in facts.makers { makers[maker.name, default: []].insert(maker.strategy) }
      for overload in facts.overloads {
        overloads[overload.type] = overload.onlyAddsDefault && overloads[overload.type] != false
      }
      setByHelpers.formUnion(facts.strategiesSetOnOthers)
      possible.formUnion(facts.sharedStrategies)
      // A generic function may be asked for any type, through code that is not followed.
      for use in facts.uses where !isConcrete(use) {
        if case .local(let strategy) = use.source { possible.insert(strategy) }
      }
    }
    for (file, facts) in files {
      for use in facts.uses { add(DecodingSite(file: file, use: use, strategy: strategy(of: use.source))) }
    }
  }

  /// The calls that name this type, alone or inside another.
  func calls(naming type: TypeDirectory.Entry) -> [DecodingSite] { directCalls[type.identity] ?? [] }

  /// The generic calls in the functions that are called where this type is named.
  func genericCalls(reachedBy type: TypeDirectory.Entry) -> [DecodingSite] {
    guard !genericCalls.isEmpty else { return [] }
    return types.passages(naming: type).flatMap { file, passage in
      passage.calls.union(passage.types).sorted().compactMap { genericCalls[$0] }.flatMap { byModule in
        byModule[types.index.module(of: file)?.name] ?? byModule.values.joined().sorted { $0.file < $1.file }
      }
    }
  }

  /// The strategy that all the decoders of these types have, or `notKnown` if they differ.
  ///
  /// - Parameter redecoded: The models whose data is kept as it came, and decoded later by another call.
  func strategy(decoding decoded: [TypeDirectory.Entry], andAgain redecoded: [TypeDirectory.Entry]) -> KeyStrategy {
    func strategies(of type: TypeDirectory.Entry) -> [KeyStrategy] {
      (calls(naming: type) + genericCalls(reachedBy: type)).map(\.strategy)
    }
    let found = decoded.flatMap(strategies).nonEmpty ?? [untraced]
    return Self.common(Set(found + redecoded.flatMap { strategies(of: $0).nonEmpty ?? [untraced] }))
  }

  /// The strategy for a type that no call was seen to decode. It is the default if the repository shares no other.
  private var untraced: KeyStrategy {
    if possible.contains(.custom) { return .custom }
    return possible.contains(.fromSnakeCase) || !setByHelpers.isEmpty ? .notKnown : .asWritten
  }

  private static func common(_ strategies: Set<KeyStrategy>) -> KeyStrategy {
    if strategies.contains(.custom) { return .custom }
    return strategies.count == 1 ? strategies.first ?? .notKnown : .notKnown
  }

  private func isConcrete(_ use: DecoderFacts.DecodeCall) -> Bool {
    use.parameters.isEmpty && !use.type.writtenNames.contains("Self")
  }

  private func strategy(of source: DecoderFacts.Source) -> KeyStrategy {
    let strategy: KeyStrategy =
      switch source {
      case .local(let strategy): strategy
      case .member(let strategy): Self.common(setByHelpers.union([strategy]))
      case .named(let name): Self.common(setByHelpers.union(makers[name] ?? [.notKnown]))
      }
    return strategy == .notKnown && possible.contains(.custom) ? .custom : strategy
  }

  private mutating func add(_ call: DecodingSite) {
    guard call.use.parameters.isEmpty else {
      genericCalls[call.use.entrance, default: [:]][types.index.module(of: call.file)?.name, default: []].append(call)
      return
    }
    let owner = call.use.owner.flatMap { types.type(named: $0, from: call.file) }
    for name in call.use.type.writtenNames {
      guard let type = name == "Self" ? owner : types.type(named: name, from: call.file) else { continue }
      directCalls[type.identity, default: []].append(call)
    }
  }
}
