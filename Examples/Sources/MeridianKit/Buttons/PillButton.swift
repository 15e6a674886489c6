import SwiftUI

/// An outlined button with round ends.
///
/// It is too easily taken for a ``FilterChip``. Use a `Button` with ``PrimaryButtonStyle`` instead.
@available(*, deprecated, message: "Use a Button with .buttonStyle(.primary)")
public struct PillButton: View {
  /// What the button does.
  let title: String
  /// Called on a tap.
  let action: () -> Void

  public init(_ title: String, action: @escaping () -> Void) {
    self.title = title
    self.action = action
  }

  public var body: some View {
    Button(title, action: action)
      .font(.headline)
      .foregroundStyle(Color.brand)
      .padding(.horizontal, 24)
      .padding(.vertical, Spacing.medium)
      .overlay(Capsule().strokeBorder(Color.brand, lineWidth: 1.5))
  }
}

#Preview("Outlined", traits: .sizeThatFitsLayout) {
  PillButton("See all trips") {}
    .padding()
}
