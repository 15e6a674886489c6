public struct AnyView: StandInPrimitive {
  public let standInParts: [Any]

  public init(_ view: some View) { standInParts = [view] }
}

public struct Text: StandInPrimitive {
  public let standInParts: [Any]

  public init(_ content: some StringProtocol) { standInParts = [String(content)] }
  public init(_ input: Double, format: FloatingPointFormatStyle<Double>.Percent) { standInParts = [input] }
}

public struct Image: StandInPrimitive {
  public init(systemName: String) {}
}

public struct Spacer: StandInPrimitive {
  public init(minLength: CGFloat? = nil) {}
}

public struct Divider: StandInPrimitive {
  public init() {}
}

public struct Label: StandInPrimitive {
  public let standInParts: [Any]

  public init(_ title: some StringProtocol, systemImage: String) { standInParts = [title, systemImage] }
}

public struct Button<Label: View>: StandInPrimitive {
  public let standInParts: [Any]

  public init(action: @escaping () -> Void, @ViewBuilder label: () -> Label) { standInParts = [label()] }

  public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping () -> Void)
  where Label == Text { standInParts = [title] }

  public init(_ title: some StringProtocol, systemImage: String, action: @escaping () -> Void)
  where Label == SwiftUI.Label { standInParts = [title, systemImage] }
}

public struct TextField: StandInPrimitive {
  public let standInParts: [Any]

  public init(_ title: some StringProtocol, text: Binding<String>) { standInParts = [title, text.wrappedValue] }
}

public struct Toggle: StandInPrimitive {
  public let standInParts: [Any]

  public init(_ title: some StringProtocol, isOn: Binding<Bool>) { standInParts = ["\(title) \(isOn.wrappedValue)"] }
}

public struct Picker<SelectionValue: Hashable, Content: View>: StandInPrimitive {
  public let standInParts: [Any]

  public init(_ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
    standInParts = ["\(title) \(selection.wrappedValue)"]
  }
}

public struct Canvas: StandInPrimitive {
  public init(renderer: @escaping (inout GraphicsContext, CGSize) -> Void) {}
}

public struct NavigationLink: StandInPrimitive {
  public let standInParts: [Any]

  public init(_ title: some StringProtocol, value: (some Hashable)?) { standInParts = [title] }
}
