import Interpreter
import ViewLayout

/// The views that look like a button, and lead out of the app. A tap on one is only logged.
enum ButtonLikes {
  static let tables: [LibraryTable] = [
    button("Link", links, logging: "openURL"), button("PhotosPicker", photosPickers, logging: "pickPhotos"),
    .swiftUI("struct ShareLink: View", [.view(shareLinks) { try $0.button($0.logging("share"), label: shareLabel) }]),
    .swiftUI("struct EditButton: View", [.view("init()", editButton)]),
    .swiftUI("struct SharePreview", [.option("init(_ title: Any, image: Any = 0, icon: Any = 0)")]),
    .swiftUI("struct PhotosPickerItem: Hashable", source: "let itemIdentifier: String?"),
    .swiftUI(
      "enum PHPickerFilter",
      source: "case images, videos, livePhotos, screenshots, any(of: [PHPickerFilter]), not(PHPickerFilter)"),
  ]

  private static let links = """
    init(destination: URL, @ViewBuilder label: () -> Any)
    init(_ title: $Title, destination: URL)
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

  private static func button(_ type: String, _ declarations: String, logging action: String) -> LibraryTable {
    let binding = Binding.view(declarations) { use in try use.button(use.logging(action)) { try $0.titledLabel() } }
    return .swiftUI("struct \(type): View", [binding])
  }

  private static func shareLabel(_ use: Use) throws -> [View] {
    let symbol = "square.and.arrow.up"
    if use["label"] != nil { return try use.views("label") }
    guard use["title"] != nil else { return try use.systemLabel("Share…", symbol: symbol) }
    return try use.styledLabel(
      title: { try $0.label("title") }, icon: { [$0.builder.symbol(symbol, in: $0.environment)] })
  }

  private static func editButton(_ use: Use) throws -> View {
    try use.button(nil) { [try $0.builder.text("Edit", in: $0.environment)] }
  }
}

extension Use {
  fileprivate func logging(_ action: String) -> Touch? { tap { ActionLog.of(builder.interpreter).add(action) } }
}
