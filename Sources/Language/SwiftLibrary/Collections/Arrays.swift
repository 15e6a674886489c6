import Interpreter
import SwiftProgram

/// `Array`. The interpreter has short cuts for `count`, `append(_:)` and the subscript of one element.
enum Arrays {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Array<Element>: RandomAccessCollection, MutableCollection, RangeReplaceableCollection, ExpressibleByArrayLiteral",
      [
        .source(
          """
          typealias Index = Int
          init() { self = [] }
          init(arrayLiteral elements: Element...) { self = elements }
          var startIndex: Int { 0 }
          var endIndex: Int { count }
          var isEmpty: Bool { count == 0 }
          func index(after i: Int) -> Int { i + 1 }
          func index(before i: Int) -> Int { i - 1 }
          subscript(index: Int) -> Element {
            get { self[index] }
            set { self[index] = newValue }
          }
          var count: Int { self.count }
          mutating func append(_ newElement: Element) { self.append(newElement) }
          """),
        .native("init<S: Sequence>(_ elements: S) where S.Element == Element") {
          .array(try $0.type(of: 0).elements(of: $0[0]))
        },
      ]),
    LibraryTable(
      "extension Array: CustomStringConvertible, CustomDebugStringConvertible",
      [
        .source("var debugDescription: String { description }"),
        .native("var description: String") { call in
          let elements = try call.receiver.asArray.map { try call.selfType.parts[0].describe($0, isDebug: true) }
          return .string("[\(elements.joined(separator: ", "))]")
        },
      ]),
    LibraryTable(
      "extension Array: Equatable where Element: Equatable",
      [
        .native("static func == (lhs: [Element], rhs: [Element]) -> Bool") { call in
          let left = try call[0].asArray
          let right = try call[1].asArray
          return .bool(try left.count == right.count && left.elementsEqual(right, by: call.selfType.parts[0].areEqual))
        }
      ]),
  ]
}
