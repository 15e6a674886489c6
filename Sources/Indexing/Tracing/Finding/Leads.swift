import Catalog
import Containers
import Extraction
import Linking
import Paths
import PlainText
import SwiftOutline
import SwiftProgram

/// Something that a drawing may come to on its way to an edit.
indirect enum Lead: Hashable {
  case declaration(Int, in: RepoPath)
  case scene(StoryID)
  case clue(Clue)
  /// The lead is on the way to a push. That is followed to the controller that pushes, and to what may show its stack.
  case beforePush(Lead)
  /// A drawing comes to the lead only behind a gate, so it has also come to some code that opens that.
  case behindGate(Clue, Lead)

  /// What opens a gate may lie anywhere, whoever pushes.
  fileprivate var beforePush: Lead {
    if case .beforePush = self { return self }
    return clue?.kind == .gate ? self : .beforePush(self)
  }

  var clue: Clue? {
    switch self {
    case .clue(let clue): clue
    case .beforePush(let lead): lead.clue
    case .declaration, .scene, .behindGate: nil
    }
  }
}

/// Works out, for each lead, what a drawing must have come to before.
final class Leads {
  struct Step {
    /// The stories that start at the lead.
    var stories: [StoryID] = []
    /// Each way is enough by itself: a drawing that comes to the lead has come to one of that way's leads before. With
    /// no way, nothing is known. A way with no leads says that only the stories here come to it.
    var ways: [[Lead]] = []
  }

  /// A clue that is in more files or declarations than this would lead nearly everywhere, and so is not followed.
  private static let mostFiles = 150
  private static let mostDeclarations = 80
  /// Past this many steps, drawing costs less than searching.
  private static let mostSteps = 6000

  private let stories: [Story]
  private let storiesByFile: [RepoPath: [Story]]
  private let index: WordIndex
  private let scenes: SceneIndex
  private let chooser: ClueChooser
  private let navigators: Navigators
  private var known: [Lead: Step] = [:]

  init(in repository: FrozenRepository, stories: [Story], library: LibraryWords) {
    self.stories = stories
    storiesByFile = Dictionary(grouping: stories, by: \.file)
    let sources = repository.swiftSources
    let runsTests = stories.contains { $0.kind == .test || repository.source(at: $0.file)?.isTest == true }
    index = WordIndex(runsTests ? sources : sources.filter { !$0.isTest })
    navigators = Navigators(index)
    scenes = SceneIndex(stories, files: repository.interfaceBuilderFiles)
    chooser = ClueChooser(repository: repository, library: library)
  }

  func starts(for parts: Set<SourcePart>) -> [Lead] {
    let byPath = Dictionary(grouping: parts, by: \.path)
    return byPath.keys.compactMap(\.self).sorted().flatMap { starts(for: byPath[$0] ?? [], in: $0) }
  }

  func fileCount(of clue: Clue) -> Int { index.files(with: clue).count }

  func step(from lead: Lead) -> Step {
    if let step = known[lead] { return step }
    guard known.count < Self.mostSteps else { return Step() }
    let step =
      switch lead {
      case .declaration(let position, let path):
        index.source(at: path).map { self.step(from: position, in: $0) } ?? Step()
      case .scene(let id):
        Step(stories: [id], ways: [scenes.clues(to: id).map(Lead.clue) + scenes.scenes(holding: id).map(Lead.scene)])
      case .clue(let clue): self.step(from: clue)
      case .beforePush(let lead): self.step(beforePushFrom: lead)
      case .behindGate(let gate, let lead): Step(ways: [[.clue(gate)], [lead]])
      }
    known[lead] = step
    return step
  }

  private func step(beforePushFrom lead: Lead) -> Step {
    var step = step(from: lead)
    guard let clue = lead.clue, clue.kind == .instance, clue.word.ends(with: "Controller"), let way = step.ways.first
    else {
      step.ways = step.ways.map { $0.map(\.beforePush) }
      return step
    }
    guard !mayHoldStack(clue) else { return step }
    // A xib's scene stands in no navigation controller, and so shows no push.
    let starts = way.filter { if case .scene(let id) = $0 { scenes.isInStoryboard(id) } else { true } }
    return Step(
      stories: step.stories + starts.flatMap { self.step(from: $0).stories }, ways: [way.filter(mayMakeStack)])
  }

  /// Whether a controller is a navigation controller, or may embed one.
  private func mayHoldStack(_ controller: Clue) -> Bool {
    index.files(with: controller).map(index.outline).contains { outline in
      outline.declarations.contains { declaration in
        guard declaration.kind.hasMembers, declaration.name == controller.word else { return false }
        let code = outline.code(of: declaration)
        return declaration.inherited.contains { $0.ends(with: "NavigationController") }
          || code.contains(text: "addChild") && code.contains(text: "NavigationController(")
      }
    }
  }

  /// Whether the code that makes a controller may put it on a stack: its own, or the one around a representable.
  private func mayMakeStack(_ lead: Lead) -> Bool {
    guard case .declaration(let position, let path) = lead, let outline = index.source(at: path).map(index.outline)
    else { return false }
    let declaration = outline.declarations[position]
    return declaration.name == "makeUIViewController"
      || outline.code(of: declaration).contains(text: "NavigationController(")
  }

  private func starts(for parts: [SourcePart], in path: RepoPath) -> [Lead] {
    if FileKind(path) == .interfaceBuilder { return (storiesByFile[path] ?? []).map { .scene($0.id) } }
    // Whatever a bundled file's name is made from, its extension is written out somewhere.
    guard path.fileExtension == "swift" else {
      return [.clue(Clue(word: path.fileExtension, kind: .fileExtension(of: path)))]
    }
    guard let outline = index.source(at: path).map(index.outline) else { return [] }
    let isWholeFile = parts.contains(.file(path))
    let names = Set(parts.map(\.name))
    return outline.declarations.indices.filter { position in
      !outline.declarations[position].isExtensionWithoutConformance
        && (isWholeFile || names.contains(outline.writtenName(ofDeclarationAt: position)))
    }.map { .declaration($0, in: path) }
  }

  private func step(from position: Int, in source: SourceFacts) -> Step {
    let outline = index.outline(of: source)
    let declaration = outline.declarations[position]
    var step = Step(stories: stories(in: position, of: source))
    // Quick finds its shared examples by strings.
    if source.isTest, !source.behaviours.isEmpty || source.mayDeclare("sharedExamples") {
      step.stories += stories.filter { $0.kind == .test }.map(\.id)
    }
    if declaration.kind == .import || declaration.kind == .macroExpansion && declaration.parent == nil {
      step.ways = [[]]
    } else if declaration.isExtensionWithoutConformance {
      step.ways = [outline.children(of: position).map { .declaration($0, in: source.path) }]
    } else {
      let isSetByName = declaration.attributes.contains {
        ["@IBInspectable", "@objc"].contains(outline.tokens.spelling(at: $0))
      }
      let setters = declaration.kind == .variable && isSetByName ? scenes.scenes(setting: declaration.name) : []
      step.ways = chooser.choices(for: position, of: outline, in: source).map {
        $0.map(Lead.clue) + setters.map(Lead.scene)
      }
    }
    return step
  }

  private func step(from clue: Clue) -> Step {
    let files = index.files(with: clue)
    guard files.count <= Self.mostFiles else { return Step() }
    let places = files.flatMap { source in
      index.mentions(of: clue.word, in: source).map { (source: source, mention: $0) }
    }
    if clue.kind == .gate {
      let variables = places.map(\.mention).filter(\.declaresVariable)
      guard !variables.isEmpty, variables.allSatisfy(\.declaresClosedGate) else { return Step() }
    }
    let showing = clue.namesType ? scenes.scenes(withClass: clue.word) : []
    let statics =
      clue.kind == .instance
      ? places.flatMap { staticMembers(of: clue.word, at: $0.mention.position, in: $0.source) } : []
    let staticNames = Set(statics.map(\.name))
    var step = Step()
    var way = statics.compactMap(\.factory) + showing.map(Lead.scene)
    // What comes out of a storyboard is known only by a cast, and what comes from a literal only by a parameter's type.
    let needsMaking =
      clue.kind == .instance && !showing.contains(where: scenes.isInStoryboard)
      && !places.contains(where: \.mention.addsLiteralForm)
    for (source, mention) in places {
      let position = mention.position
      let outline = index.outline(of: source)
      if clue.namesType, outline.isInside(typeNamed: clue.word, position, needingInstance: clue.kind == .instance) {
        step.stories += stories(in: position, of: source)
        continue
      }
      guard mention.fits(clue), !mention.isFollowed(byMemberAmong: staticNames),
        !(needsMaking && mention.onlyRecognises)
      else { continue }
      guard !mention.waitsForUser(isOwnType: chooser.isOwnType) else { continue }
      let lead = lead(from: mention, of: clue, needsMaking: needsMaking, in: source)
      switch mention.navigation(by: navigators) {
      case .presented: break
      case .pushed: way.append(gating(lead.beforePush, at: mention, in: source))
      case nil: way.append(gating(lead, at: mention, in: source))
      }
    }
    way = way.distinct(by: \.self)
    guard way.count <= Self.mostDeclarations else { return Step() }
    // A test that is inherited stands in the superclass's file.
    if clue.namesType {
      step.stories += stories.filter { $0.testName?.begins(with: clue.word + "/") == true }.map(\.id)
    }
    step.ways = [way]
    return step
  }

  private func gating(_ lead: Lead, at mention: Mention, in source: SourceFacts) -> Lead {
    guard let name = mention.gate else { return lead }
    let isPrivate = mention.outline.declarations.contains {
      $0.kind == .variable && $0.name == name && $0.modifiers.contains(.private)
    }
    let isOwn = isPrivate && source.mayDeclare("$" + name)
    return .behindGate(Clue(word: name, kind: .gate, scope: isOwn ? .file(source.path) : .all), lead)
  }

  private func lead(from mention: Mention, of clue: Clue, needsMaking: Bool, in source: SourceFacts) -> Lead {
    let declaration = mention.declaration
    let scope: Clue.Scope = source.isTest ? .tests : .all
    // What a class's heading names matters to its instances, unless it inherits static members from there.
    if declaration.kind == .class, clue.kind != .type || !declaration.inherited.contains(clue.word) {
      return .clue(Clue(word: declaration.name, kind: .instance, scope: scope))
    }
    if needsMaking, mention.isOnlyAParameterType, let name = declaration.name.firstWord {
      return .clue(Clue(word: name, kind: .callWithImplicitMember, scope: scope))
    }
    return .declaration(mention.position, in: source.path)
  }

  /// The static members and nested types in a class's body or extension. To use one makes no instance, unless it is a
  /// factory: a member that may make one without naming the class.
  private func staticMembers(of name: String, at position: Int, in source: SourceFacts) -> [(
    name: String, factory: Lead?
  )] {
    let outline = index.outline(of: source)
    let type = outline.declarations[position]
    guard type.kind.hasMembers, SourceFile.lastName(ofExtended: type.name) == name else { return [] }
    return outline.children(of: position).compactMap { member in
      let declaration = outline.declarations[member]
      guard declaration.modifiers.contains(.static) else { return declaration.isType ? (declaration.name, nil) : nil }
      let words: [StaticString] = ["Self", "self", "init"]
      let mayMake = words.contains { !outline.tokens.positions(of: $0, in: declaration.tokens).isEmpty }
      return (declaration.name, mayMake ? .declaration(member, in: source.path) : nil)
    }
  }

  private func stories(in position: Int, of source: SourceFacts) -> [StoryID] {
    guard let own = storiesByFile[source.path] else { return [] }
    let outline = index.outline(of: source)
    let lines = outline.lines(of: outline.declarations[position])
    return own.filter { lines.contains($0.line) }.map(\.id)
  }
}

extension Declaration {
  var isExtensionWithoutConformance: Bool { kind == .extension && inherited.isEmpty }
}

extension Outline {
  func code(of declaration: Declaration) -> String { tokens.text.string(tokens.bytes(of: declaration.tokens)) }

  /// With `needingInstance`, the type's static members and nested types count as outside it.
  fileprivate func isInside(typeNamed name: String, _ index: Int, needingInstance: Bool) -> Bool {
    let depth = lineage(of: index).firstIndex {
      declarations[$0].kind.hasMembers && SourceFile.lastName(ofExtended: declarations[$0].name) == name
    }
    guard let depth, needingInstance else { return depth != nil }
    return depth == 0 || depth == 1 && !declarations[index].modifiers.contains(.static) && !declarations[index].isType
  }
}
