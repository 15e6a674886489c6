import Interpreter

/// Stands in for swift-identified-collections, with an array that is searched for each identifier.
enum IdentifiedArrays {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct IdentifiedArray<ID: Hashable, Element>: RandomAccessCollection, MutableCollection",
      of: "IdentifiedCollections",
      """
      typealias Index = Int
      var elements: [Element] = []
      let id: KeyPath<Element, ID>
      init(id: KeyPath<Element, ID>) { self.id = id }
      init<S: Sequence>(uniqueElements: S, id: KeyPath<Element, ID>) where S.Element == Element {
        self.id = id
        elements = Array(uniqueElements)
      }
      var ids: [ID] { elements.map { $0[keyPath: id] } }
      var startIndex: Int { 0 }
      var endIndex: Int { elements.count }
      func index(after position: Int) -> Int { position + 1 }
      func index(before position: Int) -> Int { position - 1 }
      func index(id wanted: ID) -> Int? { elements.firstIndex { $0[keyPath: id] == wanted } }
      subscript(position: Int) -> Element {
        get { elements[position] }
        set { elements[position] = newValue }
      }
      subscript(id wanted: ID) -> Element? {
        get { index(id: wanted).map { elements[$0] } }
        set {
          if let newValue { updateOrAppend(newValue) } else { remove(id: wanted) }
        }
      }
      @discardableResult mutating func append(_ element: Element) -> (inserted: Bool, index: Int) {
        insert(element, at: elements.count)
      }
      mutating func append<S: Sequence>(contentsOf others: S) where S.Element == Element {
        for element in others { append(element) }
      }
      @discardableResult mutating func insert(_ element: Element, at position: Int) -> (inserted: Bool, index: Int) {
        if let found = index(id: element[keyPath: id]) { return (false, found) }
        elements.insert(element, at: position)
        return (true, position)
      }
      @discardableResult mutating func updateOrAppend(_ element: Element) -> Element? {
        let (inserted, position) = append(element)
        let old = elements[position]
        elements[position] = element
        return inserted ? nil : old
      }
      @discardableResult mutating func remove(id wanted: ID) -> Element? {
        guard let position = index(id: wanted) else { return nil }
        return elements.remove(at: position)
      }
      @discardableResult mutating func remove(at position: Int) -> Element { elements.remove(at: position) }
      mutating func removeAll() { elements = [] }
      mutating func removeAll(where isRemoved: (Element) -> Bool) { elements.removeAll(where: isRemoved) }
      mutating func sort(by isOrdered: (Element, Element) -> Bool) { elements.sort(by: isOrdered) }
      func filter(_ isIncluded: (Element) -> Bool) -> IdentifiedArray<ID, Element> {
        IdentifiedArray<ID, Element>(uniqueElements: elements.filter(isIncluded), id: id)
      }
      """),
    LibraryTable(
      "extension IdentifiedArray: ExpressibleByArrayLiteral where Element: Identifiable, ID == Element.ID",
      of: "IdentifiedCollections",
      #"""
      init() { self.init(id: \Element.id) }
      init(arrayLiteral elements: Element...) { self.init(uniqueElements: elements) }
      init<S: Sequence>(uniqueElements: S) where S.Element == Element {
        self.init(uniqueElements: uniqueElements, id: \Element.id)
      }
      init<S: Sequence>(uncheckedUniqueElements elements: S) where S.Element == Element {
        self.init(uniqueElements: elements)
      }
      init<S: Sequence>(_ elements: S) where S.Element == Element { self.init(uniqueElements: elements) }
      """#),
    LibraryTable(
      "extension IdentifiedArray: Equatable where Element: Equatable", of: "IdentifiedCollections",
      "static func == (lhs: Self, rhs: Self) -> Bool { lhs.elements == rhs.elements }"),
    LibraryTable(
      globalsOf: "IdentifiedCollections",
      source:
        """
        typealias IdentifiedArrayOf<Element: Identifiable> = IdentifiedArray<Element.ID, Element>
        """),
  ]
}
