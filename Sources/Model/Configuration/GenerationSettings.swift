import Catalog
import Containers
import PlainText

/// What `storyshelf generate` is told.
package struct GenerationSettings: Hashable, Sendable {
  package enum Library: String, Sendable, CaseIterable {
    case swiftSnapshotTesting = "swift-snapshot-testing"
    case iOSSnapshotTestCase
    /// No tests are written.
    case none
  }

  static let keys = ["library", "variants", "condition"]

  /// Nil leaves it to the images that the repository has.
  package var library: Library?
  /// NativeBook's.
  package var variants = ["xs", "m", "default", "xl", "xxxl", "dark", "rtl"].compactMap(Variant.init(settings:))
  /// Of the `#if` around all generated code, which keeps the stories out of a release.
  package var condition = "DEBUG"
}

extension GenerationSettings {
  init(_ setting: Setting) throws {
    let values = Dictionary(try setting.members(known: Self.keys)) { first, _ in first }
    if let value = values["library"] {
      library = Library(rawValue: try value.text())
      let names = Library.allCases.map(\.rawValue.quoted).joined(separator: ", ")
      if library == nil { throw value.mismatch(expected: "one of \(names)") }
    }
    if let value = values["variants"] {
      variants = try value.list { entry in
        guard let variant = Variant(settings: try entry.text()) else {
          throw entry.mismatch(
            expected: "\"default\", or settings joined by dashes, as in \"dark\", \"rtl\", \"ax3\" and \"de-xxxl\"")
        }
        return variant
      }.distinct(by: \.name)
      if variants.isEmpty {
        throw value.error("\"variants\" is empty; list \"default\", or set \"library\" to \"none\"")
      }
    }
    if let value = values["condition"] {
      condition = try value.text()
      let isWhole = condition.count { $0 == "(" } == condition.count { $0 == ")" }
      guard isWhole, condition.wholeMatch(of: /[!( ]*\w+(\(\w+\))?[) ]*((&&|\|\|)[!( ]*\w+(\(\w+\))?[) ]*)*/) != nil
      else {
        throw value.mismatch(expected: "what follows #if, such as \"DEBUG || CATALOG\"")
      }
    }
  }
}

extension Variant {
  /// Nil unless the name is `default`, or sets each of its axes once.
  fileprivate convenience init?(settings name: String) {
    var axes: [Axis: String] = [:]
    var words =
      name == "default" ? [] : name.split(separator: "-", omittingEmptySubsequences: false).map(String.init)[...]
    while var word = words.popFirst() {
      let axis: Axis
      if ["light", "dark"].contains(word) {
        axis = .appearance
      } else if ["ltr", "rtl"].contains(word) {
        axis = .direction
      } else if Self.textSizes.contains(word) {
        axis = .textSize
      } else if word.utf8.count == 2, word.utf8.allSatisfy(\.isLowercase) {
        axis = .locale
        if let region = words.first, region.utf8.first?.isUppercase == true, region.utf8.allSatisfy(\.isAlphanumeric) {
          word += "-" + words.removeFirst()
        }
      } else {
        return nil
      }
      guard axes.updateValue(word, forKey: axis) == nil else { return nil }
    }
    self.init(name: name, axes: axes)
  }
}
