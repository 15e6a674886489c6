import Catalog
import Containers
import Extraction
import Hashing
import InterfaceBuilder
import Paths
import PlainText

/// The facts that storyboards and xibs are joined by, arranged for look-up.
final class InterfaceBuilderIndex {
  /// Something that a file defines, or is.
  enum Key: TableKey, Sendable {
    /// A storyboard or xib, by its file's name.
    case file(String)
    case controller(String)
    case segue(String)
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
    /// A file with this stem that was not read whole.
    case damaged(String)
    /// Only hidden files have these: a class, an extension of one, and an image or a colour.
    case `class`(String)
    case classExtension(String)
    case resource(String)
    /// A hidden file that was not opened.
    case unopenedSource, unopenedInterface

    func add(to hash: inout StableHash) {
      let (kind, name) =
        switch self {
        case .file(let name): (0, name)
        case .controller(let name): (1, name)
        case .segue(let name): (2, name)
        case .cell(let name): (3, name)
        case .literal(let name): (4, name)
        case .usersOfClass(let name): (5, name)
        case .xibsOfClass(let name): (6, name)
        case .module(let name): (7, name)
        case .damaged(let name): (8, name)
        case .segueAction(let name): (9, name)
        case .formerClass(let name): (10, name)
        case .class(let name): (11, name)
        case .classExtension(let name): (12, name)
        case .resource(let name): (13, name)
        case .unopenedSource: (14, "")
        case .unopenedInterface: (15, "")
        }
      kind.add(to: &hash)
      name.add(to: &hash)
    }
  }

  /// Sorts of file. Where a repository has none of a sort, what is missing of that sort lies outside it.
  enum FileSort: Int, TableKey, CaseIterable {
    case storyboard, interface, damagedStoryboard, damagedClass, swiftClass, asset

    func add(to hash: inout StableHash) { rawValue.add(to: &hash) }
  }

  let files: Register<RepoPath, InterfaceBuilderFile>
  let classes: FileTable<String, ClassFacts>
  /// Sets by their own name, colour sets also by a dot and their symbol, and folders by their path.
  let assets: FileTable<String, Asset.Content>
  /// Those in asset catalogs by their composed path, and others by the name that a bundle finds them under.
  let images: FileTable<String, ImageInfo?>
  /// The fingerprints of the PDFs and the like in image sets, by their composed path.
  let foreignImages: FileTable<String, UInt64>
  /// By each of their names, in lower case.
  let fonts: FileTable<String, FontFile>
  /// By `table(of:)`.
  let translations: FileTable<RepoPath, Translations>
  /// What the files outside the catalog define. See `HiddenFile`.
  let hidden: FileTable<Key, Bool>
  private let names: FileTable<Key, Bool>
  private let present: Register<FileSort, Bool>
  private var counts: [FileSort: Int] = [:]

  init(_ ledger: Ledger) {
    files = Register(ledger)
    present = Register(ledger)
    fonts = Table(ledger)
    foreignImages = Table(ledger)
    hidden = Table(ledger)
    classes = Table(ledger)
    assets = Table(ledger)
    images = Table(ledger)
    translations = Table(ledger)
    names = Table(ledger)
  }

  subscript(key: Key) -> [RepoPath] { names[key].map(\.owner) }

  func has(_ sort: FileSort) -> Bool { present[sort] != nil }

  func replace(_ old: FileFacts?, with new: FileFacts?, at path: RepoPath) {
    // Snapshots are most of all files, and no bundle holds them.
    if (new ?? old)?.image != nil,
      path.string.contains(text: "__Snapshots__/") || path.string.contains(text: "ReferenceImages")
    {
      return names.replaceRows(of: path, with: [])
    }
    for (facts, step) in [(old, -1), (new, 1)] {
      guard let facts else { continue }
      for sort in FileSort.allCases where facts.counts(as: sort, at: path) {
        counts[sort, default: 0] += step
        present.set(counts[sort] == 0 ? nil : true, for: sort)
      }
    }
    // A path's facts are always of one sort, unless the file is skipped.
    if let new, !new.isSkipped {
      file(new, at: path, exists: true)
    } else if let old {
      file(old, at: path, exists: false)
    }
    names.replaceRows(of: path, with: new?.keys(at: path).map { ($0, true) } ?? [])
  }

  /// What a storyboard or xib and its translations have in common: `App/Main` for `App/de.lproj/Main.strings`.
  static func table(of path: RepoPath) -> RepoPath {
    (path.parent.fileExtension == "lproj" ? path.parent.parent : path.parent).appending(path.stem).composed
  }

  /// `icon@2x~ipad.png` gives `icon`.
  static func bundleName(of path: RepoPath) -> String {
    ["~ipad", "~iphone", "@2x", "@3x"].reduce(path.stem.composed) { $0.removingSuffix($1) ?? $0 }
  }

  private func file(_ facts: FileFacts, at path: RepoPath, exists: Bool) {
    switch facts {
    case .interface(let file): files.set(exists ? file : nil, for: path)
    case .source(let source):
      let rows = source.classes.flatMap { facts in
        [(facts.name, facts)] + ((facts.part == .alias ? nil : facts.otherName).map { [($0, facts)] } ?? [])
      }
      classes.replaceRows(of: path, with: exists ? rows : [])
    case .asset(let asset):
      let isFolder = if case .folder = asset.content { true } else { false }
      let key = isFolder ? path.parent.string + "/" : path.parent.stem.composed
      let symbols =
        ["colorset": "Color", "imageset": "Image"][path.parent.fileExtension].map(key.assetSymbols)?.map { "." + $0 }
        ?? []
      assets.replaceRows(of: path, with: exists ? ([key] + symbols).map { ($0, asset.content) } : [])
    case .font(let font):
      fonts.replaceRows(of: path, with: exists ? Set(font.names.map(\.lowered)).map { ($0, font) } : [])
    case .image, .foreignImage:
      let key = path.isInAssetCatalog ? path.composed.string : Self.bundleName(of: path)
      images.replaceRows(of: path, with: exists ? [(key, facts.image)] : [])
    case .foreignAssetImage(let fingerprint):
      foreignImages.replaceRows(of: path, with: exists ? [(path.composed.string, fingerprint)] : [])
    case .strings(let texts): translations.replaceRows(of: path, with: exists ? [(Self.table(of: path), texts)] : [])
    case .stringTable, .generated, .payload, .modules, .markdown, .skipped: break
    }
  }
}

extension FileFacts {
  var isSkipped: Bool { if case .skipped = self { true } else { false } }

  fileprivate func counts(as sort: InterfaceBuilderIndex.FileSort, at path: RepoPath) -> Bool {
    switch (sort, self) {
    case (.interface, .interface), (.asset, .asset): true
    case (.storyboard, .interface(let file)): file.isStoryboard
    case (.damagedStoryboard, .interface(let file)): file.isStoryboard && !file.isWhole
    case (.damagedStoryboard, .skipped): path.fileExtension == "storyboard"
    case (.damagedClass, .source(let source)): source.diagnostics.contains { $0.rule == .syntaxError }
    case (.swiftClass, .source(let source)): source.classes.contains { $0.part == .swiftClass }
    default: false
    }
  }

  func keys(at path: RepoPath) -> [InterfaceBuilderIndex.Key] {
    switch self {
    case .interface(let file):
      let mentions = file.mentions
      let stem = path.stem.composed
      let classes = mentions.classes.compactMap(\.object.customClass).distinct(by: \.self)
      let owners =
        file.isStoryboard ? [] : ([stem] + classes).distinct(by: \.self).filter { file.rootView(of: $0) != nil }
      var keys: [InterfaceBuilderIndex.Key] = [.file(Self.fileKey(path))] + (file.isWhole ? [] : [.damaged(stem)])
      keys += mentions.storyboardIdentifiers.map { .controller($0) } + mentions.segueIdentifiers.map { .segue($0) }
      keys += mentions.reuseIdentifiers.map { .cell($0) } + classes.map { .usersOfClass($0) }
      return keys + owners.map { .xibsOfClass($0) }
    case .source(let source):
      var keys: [InterfaceBuilderIndex.Key] = source.identifiers.definitions.map { .literal($0) }
      for facts in source.classes { keys += facts.segueSelectors.map { .segueAction($0) } }
      if source.diagnostics.contains(where: { $0.rule == .syntaxError }) { keys.append(.damaged(path.stem.composed)) }
      let implemented = source.classes.filter { $0.part == .implementation }
      if !implemented.isEmpty, !source.classes.contains(where: { $0.name == path.stem }) {
        keys.append(.formerClass(path.stem))
      }
      return keys
    case .modules(let claims): return Set(claims.map(\.module)).map { .module($0.asModuleName) }
    case .skipped: return [.file(Self.fileKey(path)), .damaged(path.stem.composed)]
    default: return []
    }
  }

  /// `Main~ipad.storyboard` is opened as `Main`.
  static func fileKey(_ path: RepoPath) -> String {
    InterfaceBuilderIndex.bundleName(of: path) + "." + path.fileExtension
  }
}

extension String {
  /// The module that Xcode makes of a target's name.
  var asModuleName: String {
    let scalars = unicodeScalars.enumerated().map { place, scalar in
      scalar.fitsIdentifier && (place > 0 || scalar.properties.isAlphabetic) ? scalar : "_"
    }
    return String(UnicodeScalarView(scalars))
  }
}
