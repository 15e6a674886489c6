import Interpreter
import ViewLayout

/// The views that look like a button until they are tapped. What they would open is not drawn.
enum ButtonLikes {
  static let tables: [LibraryTable] = types + menuStyles

  private static let types: [LibraryTable] = [
    button("Link", "init(destination: URL, @ViewBuilder label: () -> Any)\ninit(_ title: $Title, destination: URL)"),
    button("Menu", menus), button("PhotosPicker", photosPickers),
    .swiftUI("struct ShareLink: View", [.view(shareLinks) { try $0.button(label: shareLabel) }]),
    .swiftUI("struct EditButton: View", [.view("init()", editButton)]),
    .swiftUI("struct SharePreview", [.option("init(_ title: Any, image: Any = 0, icon: Any = 0)")]),
    .swiftUI("struct PhotosPickerItem: Hashable", source: "let itemIdentifier: String?"),
    .swiftUI(
      "enum PHPickerFilter",
      source: "case images, videos, livePhotos, screenshots, any(of: [PHPickerFilter]), not(PHPickerFilter)"),
    .swiftUI("protocol MenuStyle"),
    .modifiers([.controlStyle("func menuStyle(_ style: any MenuStyle)")]),
  ]

  private static let menuStyles = LibraryTable.styles(
    of: "MenuStyle",
    ["automatic": "DefaultMenuStyle", "button": "ButtonMenuStyle", "borderlessButton": "BorderlessButtonMenuStyle"])

  private static let menus = """
    init(@ViewBuilder content: () -> Any, @ViewBuilder label: () -> Any)
    init(@ViewBuilder content: () -> Any, @ViewBuilder label: () -> Any, primaryAction: @escaping () -> Void)
    init(_ title: $Title, @ViewBuilder content: () -> Any, primaryAction: @escaping () -> Void)
    \(Controls.titled("@ViewBuilder content: () -> Any"))
    """

  private static var photosPickers: String {
    let parameters = """
      selection: Any, maxSelectionCount: Int? = nil, selectionBehavior: Any = 0, matching: PHPickerFilter? = nil, \
      preferredItemEncoding: Any = 0, photoLibrary: Any = 0
      """
    return "init(\(parameters), @ViewBuilder label: () -> Any)\ninit(_ title: $Title, \(parameters))"
  }

  private static var shareLinks: String {
    ["item", "items"].map { items in
      let parameters = "\(items): Any, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil"
      return """
        init(\(parameters))
        init(\(parameters), @ViewBuilder label: () -> Any)
        init(_ title: $Title, \(parameters))
        """
    }.joined(separator: "\n")
  }

  private static func button(_ type: String, _ declarations: String) -> LibraryTable {
    .swiftUI("struct \(type): View", [.view(declarations) { use in try use.button { try $0.titledLabel() } }])
  }

  private static func shareLabel(_ use: Use) throws -> [View] {
    let symbol = "square.and.arrow.up"
    if use["label"] != nil { return try use.views("label") }
    guard use["title"] != nil else { return try use.systemLabel("Share…", symbol: symbol) }
    return try use.styledLabel(
      title: { try $0.label("title") }, icon: { [$0.builder.symbol(symbol, in: $0.environment)] })
  }

  private static func editButton(_ use: Use) throws -> View {
    try use.button { [try $0.builder.text("Edit", in: $0.environment)] }
  }
}
