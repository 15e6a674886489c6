import Catalog
import Extraction
import Paths

/// Finds what a whole payload decodes into: the types that hold envelopes, and the generic wrappers around those.
struct ScreenFinder {
  /// A type as one file writes it.
  struct Written {
    let shape: DataShape
    let file: RepoPath
    /// The names in it that stand for the screen's type.
    var parameters: [String] = []
  }

  /// The shapes that a payload may have.
  struct Screens {
    /// What the app decodes a payload into.
    var whole: [DataShape] = []
    /// What the app was seen to decode only inside one of those.
    var wrapped: [DataShape] = []
  }

  let types: TypeDirectory
  let decoders: DecoderIndex

  /// The decodable types that hold envelopes, and that no other holds. A component's own model is none of them.
  func outermostHolders(of envelope: TypeDirectory.Entry) -> [TypeDirectory.Entry] {
    var roots: [TypeDirectory.Entry] = []
    var pending = [envelope]
    var seen: Set = [envelope.row.name]
    var decodedByBranches: [RepoPath: Set<String>] = [:]
    while let next = pending.popLast() {
      let users = types.users(of: next)
      let holders = users.filter { $0.row.name != next.row.name && types.isDecodable($0) }
      for user in users where decodedByBranches[user.owner] == nil {
        let dispatches = types.index.sources[user.owner]?.contracts?.dispatches ?? []
        decodedByBranches[user.owner] = Set(dispatches.flatMap(\.branches).flatMap(\.decoded))
      }
      let isDecodedByBranch = users.contains { decodedByBranches[$0.owner]?.contains(next.row.name) == true }
      if holders.isEmpty, !isDecodedByBranch, next.row.name != envelope.row.name { roots.append(next) }
      pending += holders.filter { seen.insert($0.row.name).inserted }
    }
    return roots.sorted { $0.row.name < $1.row.name }
  }

  /// - Parameter isRecursive: Whether the envelope holds envelopes, and so may be a screen itself.
  func screens(
    around envelope: TypeDirectory.Entry, heldBy holders: [TypeDirectory.Entry], isRecursive: Bool,
    resolver: inout ModelResolver
  ) -> Screens {
    if let setting = types.index.configuration.contracts.screen {
      let shape = resolver.add(Written(shape: DataShape(written: setting), file: .root), around: .anything)
      if shape.modelName != nil { return Screens(whole: [shape]) }
    }
    guard !holders.isEmpty else { return screens(listing: envelope, isRecursive: isRecursive, resolver: &resolver) }
    var screens = Screens()
    for holder in holders {
      let screen = DataShape.model(resolver.add(holder))
      let wrappers = wrappers(of: holder).map { resolver.add($0, around: screen) }
      screens.whole += wrappers
      if wrappers.isEmpty || isDecodedAlone(holder) {
        screens.whole.append(screen)
      } else {
        screens.wrapped.append(screen)
      }
    }
    return screens
  }

  /// Where no type holds envelopes, a screen is a list of them.
  private func screens(listing envelope: TypeDirectory.Entry, isRecursive: Bool, resolver: inout ModelResolver)
    -> Screens
  {
    let one = DataShape.model(resolver.add(envelope))
    let bare = (isRecursive ? [one] : []) + [.list(one)]
    var found: [DataShape] = []
    for written in wrappers(of: envelope) {
      if !written.parameters.isEmpty {
        found += bare.map { resolver.add(written, around: $0) }
      } else if written.shape.holdsList || isRecursive {
        // Any other wrapper, such as `Lossy<Section>`, is around an element of a screen.
        found.append(resolver.add(written, around: one))
      }
    }
    guard !found.allSatisfy(bare.contains) else { return Screens(whole: bare) }
    return Screens(whole: found, wrapped: bare.filter { !found.contains($0) })
  }

  /// Whether some call decodes the type with nothing around it.
  private func isDecodedAlone(_ type: TypeDirectory.Entry) -> Bool {
    decoders.calls(naming: type).contains { if case .model = $0.use.type { true } else { false } }
  }

  /// The lists and generic wrappers that the app decodes a type in, such as `Response<Page>`.
  private func wrappers(of type: TypeDirectory.Entry) -> [Written] {
    let direct = decoders.calls(naming: type).map { Written(shape: $0.use.type, file: $0.file) }
    let generic = decoders.genericCalls(reachedBy: type).filter { $0.use.parameters.count == 1 }.map {
      Written(shape: $0.use.type, file: $0.file, parameters: $0.use.parameters)
    }
    let mentioned = types.passages(naming: type).flatMap { file, passage in
      let around = passage.genericTypes.filter { shape in
        isDecodable(shape, in: file)
          && shape.writtenNames.contains { types.type(named: $0, from: file)?.identity == type.identity }
      }
      // In `Response<Paged<Page>>`, the inner wrapper is no screen of its own.
      return around.filter { inner in !around.contains { $0.hasArgument(inner) } }.map {
        Written(shape: $0, file: file)
      }
    }
    return (direct + generic + mentioned).filter { if case .model = $0.shape { false } else { true } }
  }

  private func isDecodable(_ shape: DataShape, in file: RepoPath) -> Bool {
    guard case .generic(let name, _) = shape else { return false }
    return types.type(named: name, from: file).map(types.isDecodable) == true
  }
}

extension DataShape {
  /// Whether a written type is a list, or has one for a generic argument.
  fileprivate var holdsList: Bool {
    switch self {
    case .list: true
    case .generic(_, let arguments): arguments.contains(where: \.holdsList)
    default: false
    }
  }

  fileprivate func hasArgument(_ other: DataShape) -> Bool {
    if case .generic(_, let arguments) = self { arguments.contains { $0.core == other } } else { false }
  }
}
