import SwiftUI

/// A horizontal rule one pixel thick, between the rows of a card.
public struct Hairline: View {
  @Environment(\.displayScale) private var displayScale

  public init() {}

  public var body: some View {
    Rectangle().fill(.separator).frame(height: 1 / displayScale)
  }
}
