import DisplayList
import Styles
import ViewLayout

/// What decides the metrics and the colours of bars, lists and presentations.
package struct ContainerLook {
  package let system: SystemVersion
  package let isDark: Bool
  package let textSize: TextSize
  /// It is false for what a snapshot library records outside a window.
  let showsGlass: Bool
  /// Gives one of `UIColor`'s colours by its name.
  let colour: (String) -> SolidColour

  package init(
    system: SystemVersion, isDark: Bool, textSize: TextSize, showsGlass: Bool,
    colour: @escaping (String) -> SolidColour
  ) {
    self.system = system
    self.isDark = isDark
    self.textSize = textSize
    self.showsGlass = showsGlass
    self.colour = colour
  }

  /// Whether bars float and corners are wide, as they are from iOS 26 on.
  package var isRounded: Bool { system == .iOS26 }

  /// The room that bars and plain lists leave at their sides.
  func margin(atWidth width: Double) -> Double { width >= 414 ? 20 : 16 }

  func choose(light: SolidColour, dark: SolidColour) -> SolidColour { isDark ? dark : light }

  /// The pane behind a floating control.
  func glass() -> View { showsGlass ? .glassPane(tint: nil, isDark: isDark) { Path(capsuleIn: $0) } : .empty }

  /// The blurred background that a bar has before iOS 26, with a line along one edge.
  func barMaterial(lineAt edge: Alignment) -> View {
    let veil = choose(light: SolidColour(hex: 0xF9F9F9, alpha: 0.9), dark: SolidColour(hex: 0x1D1D1D, alpha: 0.9))
    return View.shape { [.backdrop(Path($0), blurRadius: 20), .fill(Path($0), .colour(veil))] }
      .overlay(.divider(colour: colour("separator")), alignment: edge)
  }
}

extension View {
  /// Takes exactly what is offered, however large the view is.
  package func fillingOffer(alignment: Alignment = .centre) -> View {
    frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: alignment)
  }

  static func panel(_ colour: SolidColour, radius: Double) -> View {
    shape { [.fill(Path(roundedRect: $0, radius: radius, isContinuous: true), .colour(colour))] }
  }

  static func pill(_ colour: SolidColour) -> View { shape { [.fill(Path(capsuleIn: $0), .colour(colour))] } }
}

extension Placed {
  /// The frame of the first text that can be seen and passes a test.
  func firstText(where passes: (Rect) -> Bool = { _ in true }) -> Rect? {
    guard !isHidden else { return nil }
    if let text, !text.isEmpty, passes(frame) { return frame }
    for child in children {
      if let found = child.firstText(where: passes) { return found }
    }
    return nil
  }
}
