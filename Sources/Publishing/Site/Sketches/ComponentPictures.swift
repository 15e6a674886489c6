import Catalog
import Containers
import Edition
import InterfaceBuilder
import PlainText

extension Edition {
  /// Draws a component from the first source that gives a picture. If none does, the last says why.
  func picture(of component: Component, _ options: Sketch.Options) -> (source: Sketch.Source, sketch: Sketch)? {
    guard let sketch else { return nil }
    var last: (source: Sketch.Source, sketch: Sketch)?
    // To list the other sources means to search every story, which most components can do without.
    for sources in [catalog.ownSources, catalog.otherSources] {
      for source in sources(component) {
        last = (source, sketch(source, options))
        if last?.sketch.refusal == nil { return last }
      }
    }
    return last
  }
}

extension Catalog {
  /// To draw a screen takes a while, so a picture is looked for in no more stories than this.
  private static let mostStories = 3
  /// A story is looked into only if it comes to the component through fewer others than this.
  private static let mostUsersBetween = 3

  fileprivate func ownSources(of component: Component) -> [Sketch.Source] {
    let shown = component.asShown { self[$0] }
    return shown.drawableStories.prefix(Self.mostStories).map { .story($0, of: shown.name) }
  }

  /// Where else a component's picture may come from, the most faithful first.
  fileprivate func otherSources(of component: Component) -> [Sketch.Source] {
    guard component.canBeSampled else { return [] }
    let own = component.asShown { self[$0] }.drawableStories
    var sources: [Sketch.Source] = []
    let scenes = component.scenes.compactMap { self[$0] }.filter(component.mayHaveSketch)
    switch component.reference.role {
    case .viewController:
      let ofController = scenes.filter { $0.scene?.value.object.customClass == component.name }
      sources += ofController.prefix(1).map { .part(component, of: $0) }
    case .view:
      let others = (scenes + storiesNear(component)).distinct(by: \.id).filter { !own.contains($0) }
      sources += others.prefix(Self.mostStories).map { .part(component, of: $0) }
    case .style, .modifier, nil: break
    }
    return sources + component.usage.callSites.map { .call(component, at: $0) } + [.sample(component)]
  }

  /// The stories of other components whose own code names this one, or a function that applies it.
  func stories(naming component: Component) -> [Story] {
    let appliers = component.reference.calls.compactMap(Self.applier)
    let words = [component.name.pieces(separatedBy: ".").last ?? ""] + appliers
    return orderedComponents.filter { $0.id != component.id }.flatMap(\.stories).filter { story in
      story.kind != .scene && words.contains(where: story.code.containsWord)
    }
  }

  /// Gives `card` of `.card(isWide: <#Bool#>)`, and `primary` of `.buttonStyle(.primary)`.
  private static func applier(in call: String) -> String? {
    let words = call.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
    guard call.begins(with: "."), let first = words.first else { return nil }
    guard let argument = call.removingPrefix(".\(first)(")?.first else { return first }
    // A capital starts the component's own name.
    return argument == "." ? words.dropFirst().first : argument.isUppercase ? nil : first
  }

  /// The stories that name a component, and then those of its users, the nearest first.
  private func storiesNear(_ component: Component) -> [Story] {
    var found = stories(naming: component)
    var seen: Set = [component.id]
    var ring = [component]
    for _ in 0..<Self.mostUsersBetween where found.count < Self.mostStories {
      ring = ring.flatMap(\.usage.users).filter { seen.insert($0.id).inserted }.compactMap { self[$0.id] }
      // One story of each user is a better chance than several of one.
      found += ring.compactMap { user in user.stories.first(where: user.mayHaveSketch) }
    }
    return found
  }
}

extension Component {
  fileprivate var drawableStories: [Story] { stories.filter(mayHaveSketch) }

  /// Whether it is declared in Swift for iOS, and so can be drawn with no story.
  var canBeSampled: Bool {
    [.swiftui, .uikit].contains(kind) && reference.role != nil && file.fileExtension == "swift"
  }
}

extension String {
  fileprivate func containsWord(_ word: String) -> Bool {
    contains(word) && split { !$0.isLetter && !$0.isNumber && $0 != "_" }.contains { $0 == word }
  }
}
