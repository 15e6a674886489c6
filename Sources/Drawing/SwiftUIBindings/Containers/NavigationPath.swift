import Interpreter

/// The values that a navigation stack shows screens for: those of its binding, or else its own.
struct NavigationPath {
  private let stack: Use
  private let own: Held<[TypedValue]>

  init(of stack: Use) {
    self.stack = stack
    own = stack.held("path", startingAs: [])
  }

  var elements: [TypedValue] {
    guard stack["path"] != nil else { return own.value }
    guard let path = try? bound else { return [] }
    return (try? (path.has("_elements") ? path.get("_elements") : path).elements().compactMap(\.content)) ?? []
  }

  func append(_ element: TypedValue) throws {
    guard let path = try bound else { return own.value.append(element) }
    let isOfAnyType = path.has("_elements")
    let converted = try path.type.parts.first.flatMap { try element.type.cast(element.value, to: $0) }
    guard let value = isOfAnyType ? element.type.box(element.value) : converted else {
      throw Abandon("the link's value is of another type than its stack's path")
    }
    try change(path) { $0.append(value) }
  }

  func removeLast() throws {
    guard let path = try bound else {
      own.value = own.value.dropLast()
      return
    }
    try change(path) { $0 = $0.dropLast() }
  }

  private var bound: TypedValue? { get throws { try stack["path"]?.get("wrappedValue") } }

  /// The path is an array, or SwiftUI's own type with an array as its first field.
  private func change(_ path: TypedValue, _ change: (inout [Value]) -> Void) throws {
    let budget = stack.builder.interpreter.budget
    var value = path.value
    if path.has("_elements") {
      try value.changeField(0, budget) { try $0.changeArray(budget, change) }
    } else {
      try value.changeArray(budget, change)
    }
    try stack.write(value, to: "path")
  }
}
