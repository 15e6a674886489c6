import Catalog
import Paths
import PlainText

/// A path pattern for home-made image names, such as `Screenshots/{device}/{component}-{story}.png`.
///
/// It matches the end of a path, or the whole path if it starts with `/` or `./`.
package struct SnapshotPattern: Hashable, Sendable {
  /// One way to split a path among the placeholders.
  package struct Reading: Hashable, Sendable {
    package var component: String?
    package var story: String?
    /// A source file's stem.
    package var file: String?
    package var variant: [String]

    package init(component: String? = nil, story: String? = nil, file: String? = nil, variant: [String] = []) {
      self.component = component
      self.story = story
      self.file = file
      self.variant = variant
    }
  }

  /// What a placeholder stands for. An axis's placeholder, such as `{device}`, counts as `variant`.
  enum Field: String, CaseIterable {
    case component, story, file, variant
  }

  /// One step of a parsed pattern.
  enum Piece: Hashable {
    case literal([UInt8])
    /// A placeholder matches one or more characters of a name.
    case field(Field)
    /// `*` matches anything within one name.
    case anyName
    /// `**/` matches any number of whole folders.
    case anyFolders
    /// `**` with no slash after it matches anything, across folders.
    case anything
  }

  package let pattern: String
  let pieces: [Piece]
  /// The extension in lower case, or nil when the pattern takes any image.
  let fileExtension: String?

  package init(_ pattern: String) throws(PatternError) {
    self.pattern = pattern
    let path = RepoPath.root.resolving(pattern.composed) ?? RepoPath(pattern.composed)
    let hasExtension = (RepoPath.imageExtensions + ["*"]).contains(path.fileExtension)
    fileExtension = hasExtension && path.fileExtension != "*" ? path.fileExtension : nil
    let isAnchored = pattern.hasPrefix("/") || pattern.hasPrefix("./")
    let text = Self.withoutScale(hasExtension ? path.parent.appending(path.stem) : path)
    pieces = try (isAnchored ? [] : [.anyFolders]) + Self.pieces(of: Array(text.utf8)[...])
    guard pieces.contains(.field(.story)) || pieces.contains(.field(.component)) else {
      throw PatternError(description: "does not say what an image shows; add {story} or {component}")
    }
  }

  static func withoutScale(_ stem: RepoPath) -> String {
    ["@1x", "@2x", "@3x"].lazy.compactMap(stem.string.removingSuffix).first ?? stem.string
  }

  private static func pieces(of text: ArraySlice<UInt8>) throws(PatternError) -> [Piece] {
    let wildcards: [(text: String, piece: Piece)] = [("**/", .anyFolders), ("**", .anything), ("*", .anyName)]
    var rest = text
    var pieces = [Piece]()
    while let byte = rest.first {
      if let wildcard = wildcards.first(where: { rest.starts(with: $0.text.utf8) }) {
        pieces.append(wildcard.piece)
        rest.removeFirst(wildcard.text.utf8.count)
      } else if byte == UInt8(ascii: "{") {
        guard let end = rest.firstIndex(of: UInt8(ascii: "}")) else { throw .unclosedBrace }
        pieces.append(.field(try field(named: String(utf8: rest[..<end].dropFirst()))))
        rest = rest[end...].dropFirst()
      } else {
        let literal = rest.prefix { $0 != UInt8(ascii: "*") && $0 != UInt8(ascii: "{") }
        pieces.append(.literal(Array(literal)))
        rest.removeFirst(literal.count)
      }
    }
    return pieces
  }

  private static func field(named name: String) throws(PatternError) -> Field {
    if let field = Field(rawValue: name) { return field }
    if Variant.Axis(rawValue: name) != nil { return .variant }
    throw .unknown(name, among: Field.allCases.map(\.rawValue) + Variant.Axis.allCases.map(\.rawValue))
  }
}
