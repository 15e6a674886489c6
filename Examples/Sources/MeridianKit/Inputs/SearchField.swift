import SwiftUI

/// A one-line field for finding a place, with a button that clears it.
///
/// storyshelf:tags form
public struct SearchField: View {
  @Binding var text: String
  let prompt: String

  /// Creates a search field.
  ///
  /// - Parameters:
  ///   - text: What the traveller has typed.
  ///   - prompt: Shown while `text` is empty.
  public init(text: Binding<String>, prompt: String = "Where to?") {
    self._text = text
    self.prompt = prompt
  }

  public var body: some View {
    HStack(spacing: Spacing.small) {
      Image(systemName: "magnifyingglass").foregroundStyle(.secondary)
      TextField(prompt, text: $text)
      if !text.isEmpty {
        Button("Clear", systemImage: "xmark.circle.fill") { text = "" }
          .labelStyle(.iconOnly)
          .tint(.secondary)
      }
    }
    .padding(Spacing.medium)
    .background(Color(.tertiarySystemFill), in: .rect(cornerRadius: Radius.control))
  }
}

#Preview("Placeholder", traits: .sizeThatFitsLayout) {
  SearchField(text: .constant(""))
    .padding()
}

#Preview("With a query", traits: .sizeThatFitsLayout) {
  @Previewable @State var query = "Lisbon"
  SearchField(text: $query)
    .padding()
}
