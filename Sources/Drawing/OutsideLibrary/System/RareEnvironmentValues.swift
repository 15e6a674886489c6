import Interpreter

/// Values of the environment on which drawing does not depend. No assistive feature is switched on.
enum RareEnvironmentValues {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct PresentationMode", of: "SwiftUI",
      """
      let isPresented: Bool
      init(_isPresented: Bool) { isPresented = _isPresented }
      mutating func dismiss() {}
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
      var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(_isPresented: isPresented)) }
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
