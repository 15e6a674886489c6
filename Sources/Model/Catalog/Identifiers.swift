import PlainText

/// A component's slug, such as `primarybutton`.
package struct ComponentID: Hashable, Comparable, Sendable, CustomStringConvertible {
  package let string: String

  package init(_ string: String) { self.string = string }

  package var description: String { string }

  package static func < (left: Self, right: Self) -> Bool { left.string < right.string }
}

/// A component's id and a story's slug, written `primarybutton--disabled`.
package struct StoryID: Hashable, Sendable, CustomStringConvertible {
  package let component: ComponentID
  /// Unique on the component's page.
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
  /// Storybook's rule: lower case, each run of spaces and ASCII punctuation as one dash, other scripts kept.
  ///
  /// A slug names a folder in the static site, so a very long one is cut to fit a file name.
  package var slug: String {
    let longest = 160
    if utf8.count <= longest, utf8.allSatisfy(\.isAlphanumeric) { return lowered }
    var slug = ""
    var needsDash = false
    for scalar in lowered.composed.unicodeScalars {
      guard scalar.isASCII ? UInt8(scalar.value).isAlphanumeric : !scalar.properties.isWhitespace else {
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
