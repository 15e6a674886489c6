import Catalog
import JSON
import Paths
import PlainText
import SwiftOutline
import SwiftProgram
import YAML

/// A file that describes targets only together with others: one of Tuist's, or of XcodeGen's.
package enum ManifestPart: Sendable {
  case tuist(SourceFile)
  case xcodeGen(JSON)

  /// Fails for Swift that is neither one of Tuist's manifests nor one of their helpers.
  package init?(swift outline: Outline, importing imports: [String], at path: RepoPath) {
    guard imports.contains("ProjectDescription") || path.isAmongTuistHelpers else {
      return nil
    }
    self = .tuist(SourceFile(path: path.string, outline: outline))
  }

  /// Fails for YAML that is no part of a spec.
  package init?(yaml bytes: [UInt8]) {
    guard XcodeGenSpecs.mayBePart(bytes), let value = YAML.parse(bytes) else { return nil }
    self = .xcodeGen(value)
  }

  /// Whether some YAML has a key of XcodeGen's, though it may be broken.
  package static func mayBeSpec(_ yaml: [UInt8]) -> Bool { XcodeGenSpecs.mayBePart(yaml) }

  /// Gives the claims of each project that the parts describe, by the project's own file.
  package static func claims(among parts: [RepoPath: ManifestPart]) -> [RepoPath: [ModuleClaim]] {
    let tuist = parts.compactMapValues { if case .tuist(let file) = $0 { file } else { nil } }
    let xcodeGen = parts.compactMapValues { if case .xcodeGen(let spec) = $0 { spec } else { nil } }
    return TuistProjects.claims(among: tuist).merging(XcodeGenSpecs.claims(among: xcodeGen), uniquingKeysWith: +)
  }
}
