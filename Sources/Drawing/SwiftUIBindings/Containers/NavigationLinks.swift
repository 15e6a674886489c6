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
    if use.isPresented { use.environment.navigationItem?.add(.push, use) }
    guard use.environment.controlPlace == .listRow else { return try use.button { try $0.label("label") } }
    let label = View.hStack(try use.label("label") { $0.stackAxis = .horizontal })
    return label.withChevron(use.environment.colour(system: "tertiaryLabel"), look: use.containerLook)
  }
}
