/// What an app accepts from a server that drives its UI: a list of typed envelopes, each mapped to a view.
package struct Contract: Hashable, Sendable {
  /// A declaration, with its page if it has one.
  package struct Part: Hashable, Sendable {
    package let name: String
    package let file: RepoPath
    package let line: Int
    package let page: ComponentID?

    package init(name: String, file: RepoPath, line: Int, page: ComponentID? = nil) {
      (self.name, self.file, self.line, self.page) = (name, file, line, page)
    }
  }

  /// One type string, and what the app makes of it.
  package struct Entry: Hashable, Sendable {
    package let type: String
    /// Unique in the contract.
    package var anchor = ""
    package var comment: String?
    /// What its data is decoded into; nil when the envelope's own fields are all that it has.
    package var model: String?
    /// The envelope's key that holds the data; nil when the data lies in the envelope itself.
    package var dataKey: String?
    /// Whether the data is decoded in a way that is not followed, so that `model` only documents it.
    package var isUnchecked = false
    package var component: Part?
    package var views: [Part] = []

    package init(type: String) { self.type = type }
  }

  /// What the app does with a type string that it does not know, mildest first.
  package enum Fallback: String, Sendable, CaseIterable {
    case skips, showsPlaceholder, failsScreen, crashes

    package var rejects: Bool { self == .failsScreen || self == .crashes }
  }

  package var id = ""
  /// The envelope's type, or the components' protocol where nothing decodes any.
  package let declaration: Part
  /// Nil where nothing decodes any component.
  package var typeKey: String?
  package var ignoresCase = false
  package var entries: [Entry] = []
  /// What a whole payload may be.
  package var screens: [DataShape] = []
  /// The envelope's first.
  package var models: [DataModel] = []
  package var fallback = Fallback.skips
  /// The code that decides `fallback`.
  package var fallbackPlace: Part?
  /// The components that no type string leads to.
  package var unmapped: [Entry] = []

  package init(declaration: Part) { self.declaration = declaration }

  package func model(named name: String) -> DataModel? { models.first { $0.name == name } }

  /// The models that some shapes lead to, in the contract's order.
  package func models(reachedFrom shapes: [DataShape]) -> [DataModel] {
    var (reached, pending) = (Set<String>(), shapes.compactMap(\.modelName))
    while let name = pending.popLast() {
      guard reached.insert(name).inserted else { continue }
      pending += model(named: name)?.shapes.compactMap(\.modelName) ?? []
      if name == declaration.name { pending += entries.compactMap(\.model) }
    }
    return models.filter { reached.contains($0.name) }
  }

  package var isPartial: Bool { models.contains(where: \.isPartial) }
}

/// A JSON file or a pasted text, read as a screen.
package struct Payload: Hashable, Sendable {
  package struct Problem: Hashable, Sendable {
    package let rule: Diagnostic.Rule
    /// False when the app shows the screen all the same.
    package let isFatal: Bool
    /// A JSON pointer; empty for the whole.
    package let pointer: String
    package let line: Int
    package let message: String

    package init(_ rule: Diagnostic.Rule, isFatal: Bool = true, pointer: String = "", line: Int, message: String) {
      (self.rule, self.isFatal, self.pointer, self.line, self.message) = (rule, isFatal, pointer, line, message)
    }
  }

  /// One envelope.
  package struct Block: Hashable, Sendable {
    package struct Datum: Hashable, Sendable {
      package let key: String
      /// JSON, cut short.
      package let value: String

      package init(key: String, value: String) { (self.key, self.value) = (key, value) }
    }

    package let type: String
    package let pointer: String
    package let line: Int
    /// How many envelopes it lies in.
    package let depth: Int
    package var data: [Datum] = []

    package init(type: String, pointer: String, line: Int, depth: Int) {
      (self.type, self.pointer, self.line, self.depth) = (type, pointer, line, depth)
    }
  }

  /// Far above any screen, and small enough to check on each save or request.
  package static let sizeLimit = 1 << 20

  package let contract: String
  /// In the text's order.
  package var blocks: [Block] = []
  package var problems: [Problem] = []

  package init(contract: String) { self.contract = contract }

  package var isValid: Bool { !problems.contains(where: \.isFatal) }
}
