import Interpreter
import ViewLayout

/// How many presentations lie under a view.
private struct PresentationDepth {
  /// A sheet may present itself for ever.
  static let deepest = 4

  let count: Int
}

extension Use {
  /// Whether `isPresented` is true, or `item` holds something. A condition that is not known presents nothing.
  var isPresented: Bool {
    if let flag = self["isPresented"] { return (try? flag.get("wrappedValue").value.asBool) == true }
    return presentedItem != nil
  }

  var presentedItem: TypedValue? {
    guard let item = try? self["item"]?.get("wrappedValue"), item.value.unknown == nil, let type = item.type.wrapped,
      let value = try? item.value.asOptional, value.unknown == nil
    else { return nil }
    return TypedValue(value, type)
  }

  /// The views of a closure that takes the item, if there is one.
  func presentedViews(_ name: String, _ change: (inout Environment) throws -> Void = { _ in }) throws -> [View] {
    guard let item = presentedItem else { return try views(name, change) }
    return try views(name, given: item.value, change)
  }

  /// Clears the binding that presents something.
  func endPresentation() throws {
    try write(.bool(false), to: "isPresented")
    try write(.null, to: "item")
  }

  /// Builds the views that the modifier is applied to, and has the screen covered if its condition holds.
  func presenting(_ cover: @escaping (View, Use) throws -> View) throws -> [View] {
    let views = try base()
    guard isPresented else { return views }
    if let onDismiss = self["onDismiss"] {
      builder.actions.scheduleEnding(in: environment.inside("dismissal")) { _ = try onDismiss() }
    }
    changing { builder.setDismissal(in: &$0, endPresentation) }.present(cover)
    return views
  }

  /// Has the screen covered. As on iOS, a screen presents only the first thing that it is asked to.
  func present(_ cover: @escaping (View, Use) throws -> View) {
    let depth = environment[PresentationDepth.self]?.count ?? 0
    guard depth == builder.findings.presentations.count, depth < PresentationDepth.deepest else { return }
    let presented = changing { environment in
      environment[PresentationDepth.self] = PresentationDepth(count: depth + 1)
      environment[NavigationItem.Link.self] = nil
      environment[TabBarRequests.Link.self] = nil
      environment[OuterSearch.self] = nil
      environment[ControlPlace.self] = nil
      environment[SectionStyle.self] = nil
      environment[Closing.self] = nil
      environment[ScrollViews.Inside.self] = nil
      environment.stackAxis = .vertical
      environment.isLazy = false
      environment.omitsUnknownViews = false
    }
    builder.findings.presentations.append { try cover($0, presented) }
  }
}
