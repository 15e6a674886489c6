import PlainText

/// Identifies a component, in URLs too. It is the slug of the component's name, such as `primarybutton`.
package struct ComponentID: Hashable, Comparable, Sendable, CustomStringConvertible {
  package let string: String

  package init(_ string: String) { self.string = string }

  package var description: String { string }

  package static func < (left: Self, right: Self) -> Bool { left.string < right.string }
}

/// Identifies a story by its component's id and its own anchor, written `primarybutton--disabled`.
package struct StoryID: Hashable, Sendable, CustomStringConvertible {
  package let component: ComponentID
  /// The story's slug, which is unique on the component's page.
  package let anchor: String

  package init(component: ComponentID, anchor: String) {
    self.component = component
    self.anchor = anchor
  }

  package init?(_ string: String) {
    let parts = string.utf8.split(separator: "--".utf8, maxSplits: 1).map { String(utf8: $0) }
    guard parts.count == 2 else { return nil }
    self.init(component: ComponentID(parts[0]), anchor: parts[1])
  }

  package var string: String { "\(component.string)--\(anchor)" }
  package var description: String { string }
}

extension String {
  /// The text in a form fit for a URL: `Long Title!` gives `long-title`. The rule is Storybook's: letters are lowered,
  /// each run of spaces and ASCII punctuation becomes one dash, and other scripts are kept.
  ///
  /// A slug names a folder in the static site, so a very long one is cut to fit a file name.
  package var slug: String {
    let longest = 160
    if utf8.count <= longest, utf8.allSatisfy(\.isAlphanumeric) { return lowered }
    var slug = ""
    var needsDash = false
    for scalar in lowered.composed.unicodeScalars {
      let isKept = scalar.isASCII ? UInt8(scalar.value).isAlphanumeric : !scalar.properties.isWhitespace
      guard isKept else {
        needsDash = !slug.isEmpty
        continue
      }
      guard slug.utf8.count < longest else { break }
      if needsDash { slug.unicodeScalars.append("-") }
      slug.unicodeScalars.append(scalar)
      needsDash = false
    }
    return slug
  }
}
