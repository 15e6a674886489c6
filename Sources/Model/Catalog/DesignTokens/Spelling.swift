import Hashing

/// One way to name something in code. A repository has hundreds of thousands, so only hashes are kept.
package struct Spelling: Hashable, Sendable {
  /// What stands before a name.
  package struct Qualifier: Hashable, Sendable {
    /// As in `.brand`.
    package static let implicit = Qualifier(value: 0)
    /// As in `theme.brand`.
    package static let value = Qualifier(value: 1)
    /// As in `"Brand"`.
    package static let quotes = Qualifier(value: 2)
    /// As in `"icon-\(number)"`.
    package static let opening = Qualifier(value: 3)
    /// Stands for every type, since tools that generate names for assets each choose their own.
    package static let anyType = Qualifier(value: 4)

    fileprivate let value: UInt32

    private init(value: UInt32) { self.value = value }

    /// As in `Color.brand`, by the type's last name.
    package init(type: StableHash) { value = UInt32(truncatingIfNeeded: type.value) | 8 }
  }

  package let name: UInt64
  package let qualifier: Qualifier

  package init(_ qualifier: Qualifier, _ name: StableHash) {
    self.qualifier = qualifier
    self.name = name.value
  }

  package init(_ qualifier: Qualifier, _ name: String) { self.init(qualifier, StableHash(name)) }

  package func covers(_ written: Spelling) -> Bool {
    name == written.name && (qualifier == written.qualifier || qualifier == .anyType && written.qualifier.value >= 8)
  }
}

/// A place where a file writes something that could be a token's name.
package struct Mention: Hashable, Sendable {
  package let spelling: Spelling
  private let storedLine: UInt32

  package init(_ spelling: Spelling, line: Int) {
    self.spelling = spelling
    storedLine = UInt32(clamping: line)
  }

  package var line: Int { Int(storedLine) }
}
