import SwiftUI

/// The main action of a screen: a filled button as wide as its container.
///
/// Use one to a screen, and start its title with a verb. A button whose role is `.destructive` turns red.
///
/// ```swift
/// Button("Book now", action: book)
///   .buttonStyle(.primary)
/// ```
///
/// storyshelf:tags action
public struct PrimaryButtonStyle: ButtonStyle {
  @Environment(\.isEnabled) private var isEnabled

  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let fill: Color = configuration.role == .destructive ? .critical : .brand
    configuration.label
      .font(.headline)
      .foregroundStyle(isEnabled ? Color.white : Color.secondary)
      .frame(maxWidth: .infinity, minHeight: 52)
      .background(isEnabled ? fill : Color(.tertiarySystemFill), in: .rect(cornerRadius: Radius.control))
      .opacity(configuration.isPressed ? 0.8 : 1)
  }
}

extension ButtonStyle where Self == PrimaryButtonStyle {
  /// The main action of a screen.
  public static var primary: PrimaryButtonStyle { PrimaryButtonStyle() }
}

#Preview("Main action", traits: .sizeThatFitsLayout) {
  Button("Book now", systemImage: "airplane") {}
    .buttonStyle(.primary)
    .padding()
}

/// Name what will be lost. "Cancel booking" is clearer than "Confirm".
#Preview("Destructive", traits: .sizeThatFitsLayout) {
  Button("Cancel booking", role: .destructive) {}
    .buttonStyle(.primary)
    .padding()
}

#Preview("Disabled", traits: .sizeThatFitsLayout) {
  Button("Choose your dates") {}
    .buttonStyle(.primary)
    .disabled(true)
    .padding()
}
