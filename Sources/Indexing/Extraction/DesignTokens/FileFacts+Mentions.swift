import Catalog
import Containers
import Hashing
import Paths
import PlainText

extension FileFacts {
  /// What the file has that could name a design token. It is nil for a sort of file that names none.
  package func mentions(at path: RepoPath) -> MentionList? {
    switch self {
    case .source(let source):
      let isSwift = source.designTokens.objectiveCMentions == nil
      return MentionList(isOfTest: isSwift ? source.isTest : path.isInTestFolder) { source.designTokenMentions }
    case .interfaceBuilder(let file):
      return MentionList {
        let assets = file.mentions.colours + file.mentions.images
        return assets.map { DesignTokenMention(DesignTokenSpelling(.quoted, $0.name), line: $0.line) }
          + file.mentions.runtimeStrings.map { DesignTokenMention(DesignTokenSpelling(.data, $0)) }
      }
    case .modules(_, let mentions), .manifestPart(_, let mentions), .settings(_, let mentions):
      return mentions.isEmpty ? nil : MentionList { mentions }
    case .data(let mentions): return MentionList { mentions }
    case .payload(let bytes): return path.isInTestFolder ? nil : MentionList { DesignTokenMention.all(inJSON: bytes) }
    case .markdown, .image, .generated, .resource, .skipped: return nil
    }
  }
}

/// Finds the names of assets in files that hold no code.
extension DesignTokenMention {
  package static func all(inJSON bytes: [UInt8]) -> [DesignTokenMention] {
    texts(in: bytes, separatedBy: "\"")
  }

  static func all(inPropertyList bytes: [UInt8]) -> [DesignTokenMention] { texts(in: bytes, separatedBy: "<>") }

  /// Reads the values of settings such as `ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME`, in any project's syntax.
  static func all(inBuildSettings bytes: [UInt8]) -> [DesignTokenMention] {
    let marker = Array("COLOR_NAME".utf8)
    let ends = sequence(state: 0) { start -> Int? in
      guard let found = bytes.firstOffset(of: marker, from: start) else { return nil }
      start = found + marker.count
      return start
    }
    let values = ends.map { String(utf8: bytes[$0...].prefix(longestName).prefix { !$0.isLineEnd }) }
    let names = values.map { $0.split { "\"'=:;,".contains($0) }.joined().trimmed }
    return names.distinct(by: \.self).map { DesignTokenMention(DesignTokenSpelling(.data, $0)) }
  }

  /// A string is found among the stretches between these marks. The other stretches do no harm, and need no parser.
  private static func texts(in bytes: [UInt8], separatedBy marks: String) -> [DesignTokenMention] {
    let separators = Array(marks.utf8)
    var names: Set<UInt64> = []
    bytes.withUnsafeBytes { text in
      for stretch in text.split(whereSeparator: separators.contains) where stretch.count <= longestName {
        guard stretch.first?.isAlphanumeric == true || stretch.first.map(UTF8.isASCII) == false else { continue }
        var hash = StableHash()
        hash.add(UnsafeRawBufferPointer(rebasing: stretch))
        names.insert(hash.value)
      }
    }
    return names.sorted().map { DesignTokenMention(DesignTokenSpelling(.data, $0)) }
  }
}
