import Interpreter
import SystemViews
import ViewLayout

/// `NavigationLink`. Its destination is built only if the link is active.
enum NavigationLinks {
  static let tables: [LibraryTable] = [.swiftUI("struct NavigationLink: View", [.view(declarations, link)])]

  private static let declarations = """
    init(@ViewBuilder destination: () -> Any, @ViewBuilder label: () -> Any)
    init(destination: any View, @ViewBuilder label: () -> Any)
    init(_ label: $Title, @ViewBuilder destination: () -> Any)
    init(_ label: $Title, destination: any View)
    init(value: Any?, @ViewBuilder label: () -> Any)
    init(_ label: $Title, value: Any?)
    init(isActive isPresented: Binding<Bool>, @ViewBuilder destination: () -> Any, @ViewBuilder label: () -> Any)
    init(destination: any View, isActive isPresented: Binding<Bool>, @ViewBuilder label: () -> Any)
    init(_ label: $Title, destination: any View, isActive isPresented: Binding<Bool>)
    init(_ label: $Title, isActive isPresented: Binding<Bool>, @ViewBuilder destination: () -> Any)
    init<Tag>(destination: any View, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Any)
    init<Tag>(tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Any, @ViewBuilder label: () -> Any)
    """

  private static func link(_ use: Use) throws -> View {
    let isTapped = use.held("isTapped", startingAs: false)
    if use.isPresented || use.isSelectedLink || isTapped.value {
      use.environment.navigationItem?.push(use) {
        isTapped.value = false
        try use.endPresentation()
        try use.write(.null, to: "selection")
      }
    }
    // The item may be gone by the time of a tap.
    let append = use.environment.navigationItem?.appendToPath
    let touch = use.tap {
      guard let append else { throw Abandon("the link is in no navigation stack") }
      if let value = use["value"] { return try append(value) }
      if let tag = use["tag"] { return try use.select(tag) }
      isTapped.value = use["isPresented"] == nil && use["destination"] != nil
      try use.write(.bool(true), to: "isPresented")
    }
    guard use.environment.controlPlace == .listRow else { return try use.button(touch) { try $0.label("label") } }
    let label = View.hStack(try use.label("label") { $0.stackAxis = .horizontal }).touching(touch)
    return label.withChevron(use.environment.colour(system: "tertiaryLabel"), look: use.containerLook)
  }
}

extension Use {
  fileprivate var isSelectedLink: Bool {
    guard let tag = call["tag"], let selection = try? self["selection"]?.get("wrappedValue").content else {
      return false
    }
    return Tag(value: tag).matches(selection)
  }
}
