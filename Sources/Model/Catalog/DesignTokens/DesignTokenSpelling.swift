import Hashing

/// One way to name a design token in code: `Color.brand`, `.brand` and `"Brand"` are three spellings.
///
/// A repository has hundreds of thousands, so only hashes are kept.
package struct DesignTokenSpelling: Hashable, Sendable {
  /// What stands before a name.
  package struct Qualifier: Hashable, Sendable {
    /// Only a dot stands before the name, as in `.brand`.
    package static let implicit = Qualifier(value: 0)
    /// A value stands before the name, as in `theme.brand`.
    package static let value = Qualifier(value: 1)
    /// The name is a whole string literal, as in `"Brand"`.
    package static let quotes = Qualifier(value: 2)
    /// The name is the opening of an interpolated string, as `icon-` is in `"icon-\(number)"`.
    package static let opening = Qualifier(value: 3)
    /// This stands for every type, since tools that generate names for assets each choose their own.
    package static let anyType = Qualifier(value: 4)

    /// This bit is set in every type's qualifier, which keeps it apart from the constants above.
    private static let typeBit: UInt32 = 8

    private let value: UInt32

    private init(value: UInt32) { self.value = value }

    /// A type stands before the name, as in `Color.brand`. The hash is that of the type's last name.
    package init(type: StableHash) { value = UInt32(truncatingIfNeeded: type.value) | Self.typeBit }

    fileprivate var isType: Bool { value >= Self.typeBit }
  }

  package let name: UInt64
  package let qualifier: Qualifier

  package init(_ qualifier: Qualifier, _ name: StableHash) {
    self.qualifier = qualifier
    self.name = name.value
  }

  package init(_ qualifier: Qualifier, _ name: String) { self.init(qualifier, StableHash(name)) }

  /// Whether code that has `written` names the design token that has this spelling.
  package func covers(_ written: DesignTokenSpelling) -> Bool {
    guard name == written.name else { return false }
    return qualifier == written.qualifier || (qualifier == .anyType && written.qualifier.isType)
  }
}

/// A place where a file has something that could be a design token's name.
package struct DesignTokenMention: Hashable, Sendable {
  package let spelling: DesignTokenSpelling
  private let storedLine: UInt32

  package init(_ spelling: DesignTokenSpelling, line: Int) {
    self.spelling = spelling
    storedLine = UInt32(clamping: line)
  }

  package var line: Int { Int(storedLine) }
}
