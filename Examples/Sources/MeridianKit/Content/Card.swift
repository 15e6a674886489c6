import SwiftUI

/// How a card stands apart from the screen behind it.
public enum Elevation {
  /// A hairline border, for cards in a dense list.
  case flat
  /// A soft shadow, for a card that can be tapped.
  case raised
}

/// Puts content on a rounded surface.
///
/// Cards do not nest. Divide one with a ``Hairline`` instead.
private struct CardModifier: ViewModifier {
  let elevation: Elevation
  let padding: CGFloat

  func body(content: Content) -> some View {
    let shape = RoundedRectangle(cornerRadius: Radius.card)
    content
      .padding(padding)
      .frame(maxWidth: .infinity, alignment: .leading)
      .background(Color.surface)
      .clipShape(shape)
      .overlay(shape.strokeBorder(.separator, lineWidth: elevation == .flat ? 1 : 0))
      .shadow(color: .black.opacity(elevation == .raised ? 0.12 : 0), radius: 6, y: 3)
  }
}

extension View {
  /// Puts this view on a rounded surface.
  ///
  /// Cards do not nest. Divide one with a ``Hairline`` instead.
  ///
  /// - Parameters:
  ///   - elevation: How the card stands apart from the screen.
  ///   - padding: The space around the content. Use zero for a picture that reaches the edges.
  public func card(_ elevation: Elevation = .raised, padding: CGFloat = Spacing.large) -> some View {
    modifier(CardModifier(elevation: elevation, padding: padding))
  }
}

#Preview("Raised", traits: .sizeThatFitsLayout) {
  VStack(alignment: .leading) {
    Text("Weekend in Lisbon").font(.headline)
    Text("12 to 15 May, 2 guests").font(.subheadline).foregroundStyle(.secondary)
  }
  .card()
  .padding()
}

#Preview("Flat", traits: .sizeThatFitsLayout) {
  Label("Free cancellation until 10 May", systemImage: "checkmark.circle.fill")
    .card(.flat)
    .padding()
}
