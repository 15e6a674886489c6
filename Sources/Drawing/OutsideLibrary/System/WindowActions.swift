import Interpreter

/// The environment's actions that reach beyond the screen that is drawn, and so do nothing.
enum WindowActions {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct OpenWindowAction", of: "SwiftUI",
      """
      init() {}
      func callAsFunction(id: String) {}
      func callAsFunction(id: String = "", value: _Outside) {}
      """),
    LibraryTable(
      "struct DismissWindowAction", of: "SwiftUI",
      """
      init() {}
      func callAsFunction(id: String = "", value: _Outside = 0) {}
      """),
    LibraryTable(
      "extension EnvironmentValues", of: "SwiftUI",
      """
      var openWindow: OpenWindowAction { OpenWindowAction() }
      var dismissWindow: DismissWindowAction { DismissWindowAction() }
      """),
  ]
}
