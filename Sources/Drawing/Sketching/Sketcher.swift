import Catalog
import Evaluation
import Paths
import PlainText

/// What a sketch takes from the repository besides its Swift.
package struct SketchResources {
  /// Of a key, for code in a file, in the language that was asked for.
  let translate: (String, RepoPath) -> String?
  /// By its name, or by its generated symbol.
  let image: (_ name: String, _ isSymbol: Bool, RepoPath) -> SceneResources.Image?
  /// Of a PDF, in points.
  let pageSize: (RepoPath) -> (width: Double, height: Double)?

  package init(
    translate: @escaping (String, RepoPath) -> String?,
    image: @escaping (String, Bool, RepoPath) -> SceneResources.Image?,
    pageSize: @escaping (RepoPath) -> (width: Double, height: Double)?
  ) {
    (self.translate, self.image, self.pageSize) = (translate, image, pageSize)
  }
}

/// Turns the evaluator's values into boxes. The repository's views are opened, and SwiftUI's are looked up in
/// `viewTable` and `modifierTable`.
final class Sketcher {
  /// Modifiers count too. A busy screen has about a thousand.
  private static let mostViews = 12_000

  static let heldName = "#held"

  let evaluator: Evaluator
  let resources: SketchResources
  let options: Sketch.Options
  let approximation: Approximation
  private(set) var ignored: [String] = []
  private(set) var standIns: [String] = []
  /// The texts, shapes, images and controls that were drawn, the views that could not be, and those that were guessed.
  var tally = (drawn: 0, undrawn: 0, guessed: 0)
  /// The repository's types that could not be drawn, each with a clause on why.
  private(set) var failures: [String: String] = [:]
  private(set) var readsAppearance = false
  var readArguments: Set<ObjectIdentifier> = []
  private var viewCount = 0
  private var holds: [(Environment) throws -> [Node]] = []

  init(_ program: any Program, resources: SketchResources, options: Sketch.Options) {
    approximation = Approximation(frameworkNames: frameworkNames, translate: resources.translate)
    (evaluator, self.resources, self.options) = (Evaluator(program, approximation: approximation), resources, options)
  }

  /// What is held refers back to this.
  func release() { holds = [] }

  func note(ignored clause: String) { if !ignored.contains(clause) { ignored.append(clause) } }

  func note(standIn clause: String) { if !standIns.contains(clause) { standIns.append(clause) } }

  /// A value is any number of views: a group is its members, and each of those gets the group's modifiers.
  func nodes(_ value: Value, in environment: Environment) throws -> [Node] {
    try evaluator.nested {
      viewCount += 1
      guard viewCount <= Self.mostViews else { throw TooLarge() }
      switch value.unwrapped {
      case .none, .tuple: return []
      case .closure(let closure): return try nodes(evaluator.result(of: closure, given: []), in: environment)
      case .instance(let type, _): return try nodes(of: value.unwrapped, type, in: environment)
      case .term(let term) where term.typeName != "Color" || modifierTable[term.name] != nil && term.name != "opacity":
        return try nodes(of: term, in: environment)
      default:
        if value.unwrapped.term != nil, try paint(value, in: environment) == nil {
          note(standIn: "grey for a colour that is not known")
          return [Node("shape", style: [Paint.unknownFill.background]).filling()]
        }
        return [
          try paint(value, in: environment).map(fill)
            ?? standIn(for: value.unknownReason?.pieces(separatedBy: "`").first ?? "view")
        ]
      }
    }
  }

  struct TooLarge: Error {}

  func fill(_ paint: Paint) -> Node {
    tally.drawn += 1
    return Node("shape", style: [paint.background]).filling()
  }

  /// A labelled box. Where it is known what lies inside the view, that is drawn in it.
  func standIn(for name: String, around content: [Node] = [], in environment: Environment? = nil) -> Node {
    note(standIn: "a box for `\(name)`")
    guard let environment, !content.isEmpty else {
      tally.undrawn += 1
      return Node("unknown", text: name, hint: "\(name) cannot be drawn").filling(height: false)
    }
    failures[name] = failures[name] ?? "places its views by code of its own"
    let wraps = name.identifierWords.contains { ["flow", "wrapping", "wrap"].contains($0.lowered) }
    return guessed(
      wraps ? Node("flow", content) : Node.one(content, in: environment), hint: "Inside \(name), which cannot be drawn")
  }

  func guessed(_ node: Node, hint: String) -> Node {
    tally.guessed += 1
    return node.wrapped().with { ($0.classes, $0.hint) = (["box", "guess"], hint) }
  }

  /// For views that do not count for or against the sketch, such as those that are invisible.
  func uncounted(_ draw: () throws -> [Node]) rethrows -> [Node] {
    let before = tally
    defer { tally = before }
    return try draw()
  }

  /// A value that stands for views of our own making, such as a style's `configuration.label`.
  func hold(_ make: @escaping (Environment) throws -> [Node]) -> Value {
    holds.append(make)
    return .term(Term(Self.heldName, parts: [.int(holds.count - 1)]))
  }

  func held(_ use: Use) throws -> [Node] {
    try use.term.parts.first?.number.map { try holds[Int($0)](use.environment) } ?? []
  }

  /// One of the repository's styles or modifiers, applied. Nil when the value is none.
  func apply(_ style: Value?, by method: String, label: String, to argument: Value, in environment: Environment) throws
    -> [Node]?
  {
    guard let style, case .instance(let type, _) = style else { return nil }
    let filled = try filling(style, from: environment)
    let result = try evaluator.result(of: method, label: label, given: argument, on: filled, ofType: type)
    return result.unknownReason == nil ? try nodes(result, in: environment) : nil
  }

  private func filling(_ instance: Value, from environment: Environment) throws -> Value {
    try evaluator.filling(instance) { key in
      readsAppearance = readsAppearance || key == "colorScheme"
      return environment[key]
    }
  }

  private func nodes(of instance: Value, _ type: Definition, in environment: Environment) throws -> [Node] {
    let conformances = try evaluator.supertypes(of: type)
    let body = try evaluator.value(of: "body", in: filling(instance, from: environment), ofType: type)
    guard let reason = body.unknownReason else { return try nodes(body, in: environment) }
    let isUIKit = conformances.contains { $0.begins(with: "UI") || $0.begins(with: "NS") }
    let isShape = conformances.contains { $0.ends(with: "Shape") }
    failures[type.name] =
      isUIKit ? "is made with UIKit" : isShape ? "draws its own path" : "has a body that cannot be followed: " + reason
    let box = standIn(for: type.name)
    return [box.filling(height: isShape || conformances.contains("UIViewControllerRepresentable"))]
  }

  private func nodes(of term: Term, in environment: Environment) throws -> [Node] {
    let use = Use(term, environment, self)
    guard let base = term.base else {
      if let draw = viewTable[term.name == "init" ? term.typeName ?? "" : term.name] { return try draw(use) }
      if let paint = try paint(.term(term), in: environment) { return [fill(paint)] }
      return [
        standIn(
          for: term.typeName ?? term.name, around: try use.content().filter { $0.classes != ["unknown"] },
          in: environment)
      ]
    }
    if let modify = modifierTable[term.name] {
      let modified = try modify(use)
      let isVisual = layoutModifiers[term.name] != nil || drawingModifiers[term.name] != nil
      for argument in use.arguments where isVisual && !readArguments.contains(ObjectIdentifier(argument.value)) {
        note(ignored: "`\(use.excerpt(argument.value))` in `.\(term.name)`")
      }
      return modified
    }
    // `viewModel.icon`, where the view model is not known.
    guard term.call != nil, !base.isVague || base.term?.call != nil else { return [standIn(for: term.name)] }
    if !isWithoutEffect(term.name) { note(ignored: "`.\(term.name)`") }
    return try nodes(base, in: environment)
  }
}

private let frameworkNames = Set(viewTable.keys).union(modifierTable.keys)
