import Paths

/// What an app accepts from a server that drives its UI.
///
/// The server sends envelopes, such as `{"type": "note", "data": {…}}`, and the app maps each type string to a view.
package struct Contract: Hashable, Sendable {
  /// A declaration, with its page if it has one.
  package struct Part: Hashable, Sendable {
    package let name: String
    package let file: RepoPath
    package let line: Int
    package let page: ComponentID?

    package init(name: String, file: RepoPath, line: Int, page: ComponentID? = nil) {
      self.name = name
      self.file = file
      self.line = line
      self.page = page
    }
  }

  /// One type string, and what the app makes of it.
  package struct Entry: Hashable, Sendable {
    package let type: String
    /// The entry's part of an address, which is unique in the contract.
    package var anchor = ""
    package var comment: String?
    /// The model that its data is decoded into. It is nil when the envelope's own fields are all that it has.
    package var model: String?
    /// The envelope's field that holds the data. It is nil when the data lies in the envelope itself.
    package var dataField: DataModel.Field?
    /// Whether the data is decoded in a way that is not followed, so that `model` only documents it.
    package var isUnchecked = false
    package var component: Part?
    package var views: [Part] = []

    package init(type: String) { self.type = type }

    package var dataKey: String? { dataField?.key }
    package var pages: [ComponentID] { ((component.map { [$0] } ?? []) + views).compactMap(\.page) }
  }

  /// What the app does with a type string that it does not know, mildest first.
  package enum Fallback: String, Sendable, CaseIterable {
    case skips, showsPlaceholder, failsScreen, crashes

    package var rejects: Bool { self == .failsScreen || self == .crashes }
  }

  /// How far the failure to decode one envelope reaches.
  package enum FailureReach: Sendable {
    /// Some envelope lies where nothing catches its failure.
    case screen
    /// Every envelope lies in a lossy list, or under a `try?`.
    case element
    /// The envelopes are decoded by code that is not followed.
    case notKnown
  }

  package var id = ""
  /// The envelope's type, or the components' protocol where nothing decodes any.
  package let declaration: Part
  /// The key that holds the type string. It is nil where nothing decodes any component.
  package var typeKey: String?
  package var ignoresCase = false
  package var keyStrategy = KeyStrategy.asWritten
  package var entries: [Entry] = [] {
    didSet {
      entriesByType = Dictionary(zip(entries.map(\.type), entries.indices)) { first, _ in first }
      entriesByAnchor = Dictionary(zip(entries.map(\.anchor), entries.indices)) { first, _ in first }
    }
  }
  /// What a whole payload may be.
  package var screens: [DataShape] = []
  /// The screens that the app was seen to decode only inside a wrapper, as `Page` in `Response<Page>`.
  package var wrappedScreens: [DataShape] = []
  /// The models that the screens lead to, with the envelope's first.
  package var models: [DataModel] = [] {
    didSet {
      modelsByName = Dictionary(zip(models.map(\.name), models.indices)) { first, _ in first }
      isPartial = models.contains(where: \.isPartial)
    }
  }
  package private(set) var isPartial = false
  /// What the mapping does with an unknown type.
  package var fallback = Fallback.skips
  /// Whether an unknown type makes the envelope's decoding throw, which a lossy list can catch.
  package var throwsOnUnknownType = false
  /// Whether the code for an unknown type is not understood, so that no verdict rests on `fallback`.
  package var isFallbackUnchecked = false
  package var failureReach = FailureReach.screen
  /// The code that decides `fallback`.
  package var fallbackPlace: Part?
  /// The components that no type string leads to.
  package var unmapped: [Entry] = []

  private var entriesByType: [String: Int] = [:]
  private var entriesByAnchor: [String: Int] = [:]
  private var modelsByName: [String: Int] = [:]

  package init(declaration: Part) { self.declaration = declaration }

  package func entry(ofType type: String) -> Entry? { entriesByType[type].map { entries[$0] } }
  package func entry(at anchor: String) -> Entry? { entriesByAnchor[anchor].map { entries[$0] } }
  package func model(named name: String) -> DataModel? { modelsByName[name].map { models[$0] } }

  package var envelope: DataShape { .model(declaration.name) }

  /// The required fields of the first screen, without its wrapper.
  package var rootFields: [DataModel.Field] {
    guard case .model(let name) = wrappedScreens.first ?? screens.first else { return [] }
    return model(named: name)?.fields.filter(\.isRequired) ?? []
  }

  /// What an unknown type does to a whole screen, where a lossy list may drop the envelope that throws.
  package var screenFallback: Fallback { throwsOnUnknownType && failureReach == .element ? .skips : fallback }

  /// The models that some shapes lead to, in the contract's order.
  package func models(reachedFrom shapes: [DataShape]) -> [DataModel] {
    models(reachedFrom: shapes, atMost: .max) ?? []
  }

  /// Gives nil when the models have more than `limit` fields, cases and types together. It then costs no more than `limit`.
  package func models(reachedFrom shapes: [DataShape], atMost limit: Int) -> [DataModel]? {
    var reached: Set<Int> = []
    var pending = shapes.compactMap(\.modelName)
    var size = 0
    while let name = pending.popLast() {
      guard let position = modelsByName[name], reached.insert(position).inserted else { continue }
      let model = models[position]
      let held = name == declaration.name ? entries : []
      size += 1 + model.fields.count + model.cases.count + held.count
      guard size <= limit else { return nil }
      pending += model.shapes.compactMap(\.modelName) + held.compactMap(\.model)
    }
    return reached.sorted().map { models[$0] }
  }
}
