import Containers
import JSON
import Paths
import PlainText

/// Finds the module of a CocoaPods podspec, and its files. The Ruby is not run, so only literals count.
package struct Podspec {
  private static let nameKeys = ["module_name", "header_dir", "name"]
  private static let otherPlatforms = ["osx", "macos", "watchos", "tvos", "visionos"]

  /// The strings that are given to each key. The subspecs' files count too, since they build the same module.
  private var values: [String: [String]] = [:]

  package static func claims(in bytes: [UInt8], at path: RepoPath) -> [ModuleClaim] {
    var spec = Podspec()
    if path.fileExtension == "json" {
      spec.read(json: (try? JSONNode.parse(bytes))?.json)
    } else {
      spec.read(ruby: String(utf8: bytes))
    }
    let name =
      nameKeys.lazy.compactMap { spec.values[$0]?.first }.first ?? path.name.pieces(separatedBy: ".").first ?? ""
    func patterns(_ key: String) -> [String] {
      (spec.values[key] ?? []).map { $0.replacing("#{name}", with: spec.values["name"]?.first ?? name) }
        .compactMap { path.parent.resolving($0)?.string }
    }
    let files = DeclaredTarget.Files(included: patterns("source_files"), excluded: patterns("exclude_files"))
    return DeclaredTarget.claims(
      of: [DeclaredTarget(module: name.asModuleName, kind: .library, files: [files])], from: .podspec)
  }

  private mutating func read(json root: JSON?) {
    for key in Self.nameKeys { values[key] = root?[key]?.string.map { [$0] } }
    var pending = root.map { [$0] } ?? []
    while let spec = pending.popLast() {
      for key in ["source_files", "exclude_files"] {
        let written = [spec[key], spec["ios"]?[key]].compactMap(\.self)
        values[key, default: []] += (written + written.flatMap(\.elements)).compactMap(\.string)
      }
      pending += spec["subspecs"]?.elements ?? []
    }
  }

  /// Reads assignments such as `s.ios.source_files = 'A/**/*.swift', 'B'`, whose lists may go on over several lines.
  private mutating func read(ruby text: String) {
    var key: String?
    // The variables of the blocks of test specs and app specs, which are targets of their own.
    var foreign: Set<Substring> = []
    for line in text.pieces(separatedBy: "\n").map(\.trimmed) where !line.begins(with: "#") {
      let blockVariable = line.split(separator: "|").dropFirst().first
      if let blockVariable, line.contains(text: "spec") {
        let isForeign = line.contains(text: ".test_spec") || line.contains(text: ".app_spec")
        if isForeign { foreign.insert(blockVariable) } else { foreign.remove(blockVariable) }
      }
      let target = line.prefix { $0.isLetter || $0.isNumber || "._".contains($0) }.split(separator: ".")
      if target.count > 1, line.contains(text: "=") {
        let isOwn = !foreign.contains(target[0]) && !Self.otherPlatforms.contains(String(target[1]))
        key = isOwn ? target.last.map(String.init) : nil
      }
      if let key { values[key, default: []] += Self.literals(in: line) }
      if line.last.map(",[=".contains) != true { key = nil }
    }
  }

  /// An interpolation of the spec's own name is kept as `#{name}`.
  private static func literals(in line: String) -> [String] {
    let parts = line.split(omittingEmptySubsequences: false) { $0 == "'" || $0 == "\"" }
    return stride(from: 1, to: parts.count - 1, by: 2).map { position in
      let text = parts[position]
      guard let start = text.firstRange(of: "#{"), let end = text.firstRange(of: ".name}"),
        start.upperBound <= end.lowerBound
      else { return String(text) }
      return text[..<start.lowerBound] + "#{name}" + text[end.upperBound...]
    }
  }
}
