import Interpreter
import SwiftProgram
import ViewLayout

/// `ForEach`.
enum Repetition {
  static let tables: [LibraryTable] = [
    .swiftUI("struct ForEach: View", [.views(declarations(content: "content")) { try $0.repeatedViews("content") }])
  ]

  /// The initialisers of a view that repeats a closure for each element of its `data`.
  ///
  /// - Parameter extra: Further parameters that stand before the closure, each with a comma after it.
  static func declarations(content: String, extra: String = "") -> String {
    let plain = "\(extra)@ViewBuilder \(content): (Data.Element) -> Any"
    let bound = "\(extra)@ViewBuilder \(content): (Binding<Data.Element>) -> Any"
    return """
      init<Data: Sequence>(_ data: Data, \(plain))
      init<Data: Sequence, ID>(_ data: Data, id: KeyPath<Data.Element, ID>, \(plain))
      init<Data: MutableCollection>(_ boundData: Binding<Data>, \(bound))
      init<Data: MutableCollection, ID>(_ boundData: Binding<Data>, id: KeyPath<Data.Element, ID>, \(bound))
      """
  }
}

extension Use {
  /// No screen shows more rows of a list or a lazy container than this.
  private static let mostLazyRows = 120
  /// This many rows stand in for data that is not known.
  private static let sampleRows = 3

  /// The views that a closure gives for each element of `data` or `boundData`. See `Repetition.declarations`.
  func repeatedViews(_ name: String) throws -> [View] {
    guard let closure = self[name] else { return [] }
    let elements: [TypedValue]
    do {
      let data = try self["data"] ?? self["boundData"]?.get("_elements")
      elements = try data?.elements(upTo: environment.isLazy ? Self.mostLazyRows : .max) ?? []
    } catch {
      return try sampleViews(of: closure, because: builder.cause(of: error))
    }
    var seen: Set<Int> = []
    return try elements.enumerated().flatMap { position, element in
      let id = try? identifier(of: self["boundData"] == nil ? element : element.get("wrappedValue"))
      // A row keeps its state under its identifier, or under its position if that is of no use.
      let hash = id?.stableHash.flatMap { seen.insert($0).inserted ? $0 : nil }
      let inner = hash.map(environment.inside) ?? environment.inside("position").inside(position)
      let views = try markingIfScrolledTo(builder.views(builtBy: closure, given: element.value, in: inner), id: hash)
      guard let id else { return views }
      return views.map { $0.tag == nil ? $0.tagged(Tag(value: id)) : $0 }
    }
  }

  private func identifier(of element: TypedValue) throws -> TypedValue {
    guard let path = self["id"] else { return element.has("id") ? try element.get("id") : element }
    let getter = try path.type.children(of: path.value)[1].value
    return TypedValue(try getter.asFunction(element.value), path.type.parts.last ?? element.type)
  }

  private func sampleViews(of closure: TypedValue, because cause: Unknown) throws -> [View] {
    builder.note(.guess, "sample rows are shown, since \(cause.reason)", at: cause.location ?? environment.location)
    // Samples inside samples would multiply.
    let count = environment.isGuessed ? 1 : Self.sampleRows
    return try (0..<count).flatMap { position in
      var inner = environment.inside(position)
      inner.isGuessed = true
      let views = try builder.views(builtBy: closure, given: .unknown(cause), in: inner)
      return environment.isGuessed ? views : views.map { $0.markedAsGuessed() }
    }
  }
}
