import Catalog
import PlainText
import SwiftOutline

/// The keys that a container was opened with, and the comments of the properties that are named like them.
struct KeyNames {
  private var values: [String: String] = [:]
  private var comments: [String: String] = [:]

  /// - Parameter label: The token of `keyedBy`.
  init(typeWrittenAt label: Int, of owner: String, in file: SwiftFile, branches: CompilationBranches) {
    let argument = file.tokens.inside(groupAt: label - 1).dropFirst(2)
    let written = file.tokens.inline(argument.dropLast(2))
    let keyType = written.removingPrefix("Self.") ?? written
    let candidates = owner.dottedPrefixes.reversed().map { $0 + "." + keyType } + [keyType]
    if let declared = candidates.first(where: { !file.members(of: $0).isEmpty }) {
      values = file.codingKeys(of: declared, branches: branches) ?? [:]
    } else if keyType == "CodingKeys" {
      // The compiler writes these for an `Encodable` type, with a case for each stored property.
      let properties = file.members(of: owner).filter { Input.isStoredProperty($0, in: file.tokens) }
      for property in properties { values[property.name] = property.name }
    }
    for property in file.members(of: owner) where property.kind == .variable && comments[property.name] == nil {
      comments[property.name] = file.doc(of: property).markdown
    }
  }

  /// Gives up the strings, for a key type that the initialiser declares itself.
  mutating func forgetStrings() { values = [:] }

  func field(_ name: String, type: String, shape: DataShape, isRequired: Bool) -> DataModel.Field {
    var field = DataModel.Field(
      name: name, key: values[name] ?? name, type: type, shape: shape, isRequired: isRequired, comment: comments[name])
    if values[name] == nil { field.markUnverified("the string of its CodingKey was not found") }
    return field
  }
}
