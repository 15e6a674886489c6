import SwiftUI

/// A toggle that narrows a list of results.
///
/// Put chips in one row under a ``SearchField``. Any number of them can be on at once.
///
/// storyshelf:tags form, action
public struct FilterChip: View {
  let title: String
  let systemImage: String?
  @Binding var isOn: Bool

  /// Creates a chip.
  ///
  /// - Parameters:
  ///   - title: One or two words.
  ///   - systemImage: An SF Symbol shown before the title.
  ///   - isOn: Whether the filter applies.
  public init(_ title: String, systemImage: String? = nil, isOn: Binding<Bool>) {
    self.title = title
    self.systemImage = systemImage
    self._isOn = isOn
  }

  public var body: some View {
    Button {
      isOn.toggle()
    } label: {
      HStack(spacing: 6) {
        if let systemImage { Image(systemName: systemImage) }
        Text(title)
      }
      .font(.subheadline.weight(.semibold))
      .foregroundStyle(isOn ? Color.white : Color.primary)
      .padding(.horizontal, 14)
      .padding(.vertical, Spacing.small)
      .background(isOn ? Color.brand : Color(.tertiarySystemFill), in: .capsule)
    }
    .accessibilityAddTraits(isOn ? .isSelected : [])
  }
}

#Preview("Filter row", traits: .sizeThatFitsLayout) {
  HStack(spacing: Spacing.small) {
    FilterChip("Coast", systemImage: "sun.max.fill", isOn: .constant(true))
    FilterChip("Peaks", systemImage: "mountain.2.fill", isOn: .constant(false))
    FilterChip("Direct", systemImage: "airplane", isOn: .constant(false))
  }
  .padding()
}
