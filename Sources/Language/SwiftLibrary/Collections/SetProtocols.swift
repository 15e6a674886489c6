import Interpreter

/// `SetAlgebra` and `OptionSet`, with what a conforming type gets for their requirements.
enum SetProtocols {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol SetAlgebra<Element>: Equatable, ExpressibleByArrayLiteral",
      [
        .source(
          """
          associatedtype Element
          init()
          init<S: Sequence>(_ sequence: S) where S.Element == Element
          var isEmpty: Bool { get }
          func contains(_ member: Element) -> Bool
          func union(_ other: Self) -> Self
          func intersection(_ other: Self) -> Self
          func symmetricDifference(_ other: Self) -> Self
          func subtracting(_ other: Self) -> Self
          func isSubset(of other: Self) -> Bool
          func isSuperset(of other: Self) -> Bool
          func isDisjoint(with other: Self) -> Bool
          @discardableResult mutating func insert(_ newMember: Element) -> (inserted: Bool, memberAfterInsert: Element)
          @discardableResult mutating func remove(_ member: Element) -> Element?
          @discardableResult mutating func update(with newMember: Element) -> Element?
          mutating func formUnion(_ other: Self)
          mutating func formIntersection(_ other: Self)
          mutating func formSymmetricDifference(_ other: Self)
          mutating func subtract(_ other: Self)
          """)
      ]),
    LibraryTable(
      "extension SetAlgebra",
      [
        .source(
          """
          init<S: Sequence>(_ sequence: S) where S.Element == Element {
            self.init()
            for element in sequence { insert(element) }
          }
          init(arrayLiteral elements: Element...) { self.init(elements) }
          var isEmpty: Bool { self == Self() }
          mutating func subtract(_ other: Self) { formIntersection(symmetricDifference(other)) }
          func subtracting(_ other: Self) -> Self { intersection(symmetricDifference(other)) }
          func isSubset(of other: Self) -> Bool { intersection(other) == self }
          func isSuperset(of other: Self) -> Bool { other.isSubset(of: self) }
          func isDisjoint(with other: Self) -> Bool { intersection(other).isEmpty }
          func isStrictSuperset(of other: Self) -> Bool { isSuperset(of: other) && self != other }
          func isStrictSubset(of other: Self) -> Bool { other.isStrictSuperset(of: self) }
          """)
      ]),
    LibraryTable(
      "protocol OptionSet: SetAlgebra, RawRepresentable",
      [.source("associatedtype Element = Self\ninit(rawValue: RawValue)")]),
    LibraryTable(
      "extension OptionSet",
      [
        copying("union", from: "formUnion"), copying("intersection", from: "formIntersection"),
        copying("symmetricDifference", from: "formSymmetricDifference"),
      ]),
    LibraryTable(
      "extension OptionSet where Element == Self",
      [
        .source(
          """
          func contains(_ member: Self) -> Bool { isSuperset(of: member) }
          @discardableResult mutating func insert(_ newMember: Self) -> (inserted: Bool, memberAfterInsert: Self) {
            let isNew = intersection(newMember) != newMember
            if isNew { formUnion(newMember) }
            return (isNew, newMember)
          }
          @discardableResult mutating func remove(_ member: Self) -> Self? {
            let common = intersection(member)
            if common.isEmpty { return nil }
            subtract(member)
            return common
          }
          @discardableResult mutating func update(with newMember: Self) -> Self? {
            let common = intersection(newMember)
            formUnion(newMember)
            return common.isEmpty ? nil : common
          }
          """)
      ]),
    LibraryTable(
      "extension OptionSet where RawValue: FixedWidthInteger",
      [
        .source(
          """
          init() { self.init(rawValue: 0) }
          mutating func formUnion(_ other: Self) { self = Self(rawValue: rawValue | other.rawValue) }
          mutating func formIntersection(_ other: Self) { self = Self(rawValue: rawValue & other.rawValue) }
          mutating func formSymmetricDifference(_ other: Self) { self = Self(rawValue: rawValue ^ other.rawValue) }
          """)
      ]),
  ]

  private static func copying(_ name: String, from mutation: String) -> LibraryTable.Entry {
    .source(
      """
      func \(name)(_ other: Self) -> Self {
        var result = Self(rawValue: rawValue)
        result.\(mutation)(other)
        return result
      }
      """)
  }
}
