import Hashing

/// One way to name a design token in code: `Color.brand`, `.brand` and `"Brand"` are three spellings.
///
/// A repository has hundreds of thousands, so only hashes are kept.
package struct DesignTokenSpelling: Hashable, Sendable {
  /// How a name is written, or what it declares.
  package enum Form: UInt32, Sendable {
    /// The `subject` is the type that stands before the name, as in `Color.brand`.
    case qualified
    /// Only a dot stands before the name, and the `subject` is the type that is written for the place.
    case expected
    /// Only a dot stands before the name, and the `subject` is the parameter or the property that it is given to.
    case given
    /// As `given`, where the name of the parameter or the property suggests a kind of value.
    case givenAsColour, givenAsFont, givenAsLength, givenAsImage
    /// A value stands before the name, as in `theme.brand`.
    case ofValue
    /// Any type may stand before the name, since tools that generate names for assets each choose their own.
    case generated
    /// The name is a whole string literal, as in `"Brand"`.
    case quoted
    /// The name is the opening of an interpolated string, as `icon-` is in `"icon-\(number)"`.
    case opening
    /// The name is a piece that code joins to something else, without the punctuation around it. In a token's
    /// spelling, the `subject` is an `End`.
    case piece
    /// The name is text that code may come by: a string in a data file or a storyboard.
    case data
    /// The `subject` is a type that declares a case, or a static member, of this name.
    case declaredCase, declaredStatic
    /// The name is that of a parameter or a property, as `place` makes it, and the `subject` is its type.
    case declaredPlace
  }

  /// Where a piece lies in an asset's name.
  package enum End: UInt32, Sendable, CaseIterable {
    case start, finish
  }

  private static let formBits: UInt32 = 4

  package let name: UInt64
  /// The form is in the low bits, and the subject in the rest.
  private let packed: UInt32

  package init(_ form: Form, _ name: UInt64, subject: UInt32 = 0) {
    self.name = name
    packed = subject << Self.formBits | form.rawValue
  }

  package init(_ form: Form, _ name: String, type: String? = nil) {
    self.init(form, StableHash(name).value, subject: type.map { Self.subject(StableHash($0).value) } ?? 0)
  }

  package var form: Form { Form(rawValue: packed % (1 << Self.formBits)) ?? .data }
  package var subject: UInt32 { packed >> Self.formBits }

  /// Shortens the hash of a type's last name.
  package static func subject(_ hash: UInt64) -> UInt32 { UInt32(truncatingIfNeeded: hash) >> formBits }

  /// Stands for a parameter, by the hashes of its function or type and of its label, or for a property, by its name alone.
  package static func place(of callee: UInt64 = 0, named label: UInt64) -> UInt32 { subject(callee &* 31 &+ label) }
}

/// A place where a file has something that could be a design token's name, or that bears on what such a name means.
package struct DesignTokenMention: Hashable, Sendable {
  package let spelling: DesignTokenSpelling
  private let storedLine: UInt32

  /// - Parameter line: It is left out where no page shows it.
  package init(_ spelling: DesignTokenSpelling, line: Int = 0) {
    self.spelling = spelling
    storedLine = UInt32(clamping: line)
  }

  package var line: Int { Int(storedLine) }
}
