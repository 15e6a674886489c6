import PlainText

/// By the function's name. A new modifier is one entry in a table of this folder.
let modifierTable: [String: Entry] = [layoutModifiers, drawingModifiers, environmentModifiers, containerModifiers]
  .reduce(into: [:]) {
    $0.merge($1) { first, _ in first }
  }

/// Whether a modifier leaves a still picture of the first state as it is, and so is not worth listing as ignored.
func isWithoutEffect(_ modifier: String) -> Bool {
  inertModifiers.contains(modifier) || inertFamilies.contains(modifier.identifierWords.first ?? "")
    || modifier.ends(with: "Gesture")
}

private let inertFamilies: Set = [
  "on", "accessibility", "preview", "prefire", "presentation", "scroll", "keyboard", "snapshot",
]

private let inertModifiers = Set(
  """
  alert actionSheet allowsHitTesting animation autocapitalization autocorrectionDisabled confirmationDialog contentShape \
  contentTransition contextMenu coordinateSpace disableAutocorrection drawingGroup compositingGroup edgesIgnoringSafeArea \
  fileImporter focused gesture help id ignoresSafeArea interactiveDismissDisabled matchedGeometryEffect \
  navigationBarBackButtonHidden navigationDestination navigationViewStyle popover preference refreshable submitLabel \
  swipeActions task textContentType textInputAutocapitalization textSelection transition monospacedDigit truncationMode \
  flipsForRightToLeftLayoutDirection symbolRenderingMode sensoryFeedback widgetURL widgetAccentable privacySensitive geometryGroup \
  symbolEffect statusBarHidden persistentSystemOverlays anchorPreference
  """.pieces(separatedBy: " "))

extension Use {
  /// The views that the modifier is applied to.
  func base(_ change: (inout Environment) throws -> Void = { _ in }) throws -> [Node] {
    var inner = environment
    try change(&inner)
    return try term.base.map { try sketcher.nodes($0, in: inner) } ?? []
  }

  /// Applies a change to each of them.
  func each(_ change: (Node) throws -> Node) throws -> [Node] { try base().map(change) }
}
