import Interpreter

/// Values of the environment on which drawing does not depend. No assistive feature is switched on.
enum RareEnvironmentValues {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct PresentationMode", of: "SwiftUI",
      """
      let isPresented: Bool
      let _dismiss: DismissAction
      init(_ isPresented: Bool, _ dismiss: DismissAction) {
        self.isPresented = isPresented
        _dismiss = dismiss
      }
      mutating func dismiss() { _dismiss() }
      """),
    LibraryTable(
      "struct DismissSearchAction", of: "SwiftUI",
      """
      init() {}
      func callAsFunction() {}
      """),
    LibraryTable(
      "extension EnvironmentValues", of: "SwiftUI",
      """
      var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(isPresented, dismiss)) }
      var dismissSearch: DismissSearchAction { DismissSearchAction() }
      var accessibilitySwitchControlEnabled: Bool { false }
      var accessibilityLargeContentViewerEnabled: Bool { false }
      var accessibilityQuickActionsEnabled: Bool { false }
      var accessibilityDimFlashingLights: Bool { false }
      var accessibilityAssistiveAccessEnabled: Bool { false }
      var accessibilityPlayAnimatedImages: Bool { true }
      var accessibilityEnabled: Bool {
        get { _stored("accessibilityEnabled", or: false) }
        set { _store(newValue, as: "accessibilityEnabled") }
      }
      """),
  ]
}
