import Catalog
import Containers
import Extraction
import Hashing
import InterfaceBuilder
import Paths
import PlainText

/// Something that a file defines or is, and that a storyboard, a xib or a check of them may look for.
enum InterfaceBuilderKey: TableKey, Sendable {
  /// A storyboard or xib, by its name with the extension.
  case file(String)
  /// A scene's Storyboard ID.
  case controller(String)
  case segue(String)
  /// A cell's reuse identifier.
  case cell(String)
  /// A string under which code may register a cell or make a segue.
  case literal(String)
  /// The files that name a custom class.
  case usersOfClass(String)
  /// The xibs that are named for a class, owned by it, or have it at their root.
  case xibsOfClass(String)
  case module(String)
  /// A selector that a segue may call.
  case segueAction(String)
  /// The stem of an Objective-C file that implements classes, and none of that name.
  case formerClass(String)
  /// The stem of a file that was not read whole.
  case damaged(String)

  // Only hidden files have the following keys.
  case `class`(String)
  case classExtension(String)
  /// An image or a colour.
  case resource(String)
  /// A source that was not opened, and so may define anything.
  case unopenedSource
  /// A storyboard or xib that was not opened.
  case unopenedStoryboardOrXib

  static func storyboard(_ name: String) -> Self { .file(name + ".storyboard") }

  /// The key that a storyboard or xib is opened by: `Main~ipad.storyboard` gives `Main.storyboard`.
  static func file(at path: RepoPath) -> Self { .file(path.bundleName + "." + path.fileExtension) }

  func add(to hash: inout StableHash) {
    switch self {
    case .file(let name): hash.add(name, taggedAs: "file")
    case .controller(let name): hash.add(name, taggedAs: "controller")
    case .segue(let name): hash.add(name, taggedAs: "segue")
    case .cell(let name): hash.add(name, taggedAs: "cell")
    case .literal(let name): hash.add(name, taggedAs: "literal")
    case .usersOfClass(let name): hash.add(name, taggedAs: "usersOfClass")
    case .xibsOfClass(let name): hash.add(name, taggedAs: "xibsOfClass")
    case .module(let name): hash.add(name, taggedAs: "module")
    case .segueAction(let name): hash.add(name, taggedAs: "segueAction")
    case .formerClass(let name): hash.add(name, taggedAs: "formerClass")
    case .damaged(let name): hash.add(name, taggedAs: "damaged")
    case .class(let name): hash.add(name, taggedAs: "class")
    case .classExtension(let name): hash.add(name, taggedAs: "classExtension")
    case .resource(let name): hash.add(name, taggedAs: "resource")
    case .unopenedSource: hash.add("unopenedSource")
    case .unopenedStoryboardOrXib: hash.add("unopenedStoryboardOrXib")
    }
  }

  static func all(in facts: FileFacts, at path: RepoPath) -> [Self] {
    switch facts {
    case .interfaceBuilder(let file): all(in: file, at: path)
    case .source(let source): all(in: source, at: path)
    case .modules(let claims, _): Set(claims.map(\.module)).map { .module($0.asModuleName) }
    case .skipped: [.file(at: path), .damaged(path.stem.composed)]
    case .manifestPart, .settings, .markdown, .image, .generated, .resource, .data, .payload: []
    }
  }

  private static func all(in file: InterfaceBuilderFile, at path: RepoPath) -> [Self] {
    let stem = path.stem.composed
    let classes = file.mentions.classes.compactMap(\.object.customClass).distinct(by: \.self)
    var keys: [Self] = [.file(at: path)]
    if !file.isWhole { keys.append(.damaged(stem)) }
    keys += file.mentions.storyboardIdentifiers.map(Self.controller)
    keys += file.mentions.segueIdentifiers.map(Self.segue)
    keys += file.mentions.reuseIdentifiers.map(Self.cell)
    keys += classes.map(Self.usersOfClass)
    if !file.isStoryboard {
      keys += ([stem] + classes).distinct(by: \.self).filter { file.rootView(of: $0) != nil }.map(Self.xibsOfClass)
    }
    return keys
  }

  private static func all(in source: SourceFacts, at path: RepoPath) -> [Self] {
    let classes = source.interfaceBuilder.classes
    var keys = source.interfaceBuilder.identifiers.definitions.map(Self.literal)
    for facts in classes { keys += facts.segueSelectors.map(Self.segueAction) }
    if source.hasSyntaxError { keys.append(.damaged(path.stem.composed)) }
    let implementsClasses = classes.contains { $0.part == .objectiveCImplementation }
    if implementsClasses, !classes.contains(where: { $0.name == path.stem }) { keys.append(.formerClass(path.stem)) }
    return keys
  }
}
