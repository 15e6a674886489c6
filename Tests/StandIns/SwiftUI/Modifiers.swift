extension View {
  public func modifier(_ modifier: some ViewModifier) -> some View { modifier.body(content: StandInView(self)) }

  public func previewDisplayName(_ value: String?) -> some View { StandInView(value, self) }

  public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
    StandInView("\(Value.self) \((value as? Locale)?.identifier ?? "\(value)")", self)
  }

  public func frame(width: CGFloat? = nil, height: CGFloat? = nil) -> some View {
    StandInView(width.map { "width \($0)" }, self)
  }

  public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    StandInView(self, content())
  }

  public func navigationDestination<Step: Hashable>(
    for data: Step.Type, @ViewBuilder destination: @escaping (Step) -> some View
  ) -> some View { StandInView(self, (navigationPath.last as? Step).map(destination)) }
}

/// These leave no trace in a picture.
extension View {
  public func padding(_ length: CGFloat) -> some View { self }
  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View { self }
  public func frame(
    minWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil, maxHeight: CGFloat? = nil,
    alignment: Alignment = .center
  ) -> some View { self }
  public func font(_ font: Font?) -> some View { self }
  public func monospacedDigit() -> some View { self }
  public func foregroundStyle(_ style: some ShapeStyle) -> some View { self }
  public func tint(_ tint: Color?) -> some View { self }
  public func background(_ style: some ShapeStyle) -> some View { self }
  public func background(_ style: some ShapeStyle, in shape: some Shape) -> some View { self }
  public func clipShape(_ shape: some Shape) -> some View { self }
  public func overlay(_ overlay: some View) -> some View { self }
  public func opacity(_ opacity: Double) -> some View { self }
  public func shadow(color: Color, radius: CGFloat, y: CGFloat = 0) -> some View { self }
  public func rotationEffect(_ angle: Angle) -> some View { self }
  public func disabled(_ disabled: Bool) -> some View { self }
  public func tag(_ tag: some Hashable) -> some View { self }
  public func id(_ id: some Hashable) -> some View { self }
  public func buttonStyle(_ style: some ButtonStyle) -> some View { self }
  public func buttonStyle(_ style: BorderedButtonStyle) -> some View { self }
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View { self }
  public func labelStyle(_ style: IconOnlyLabelStyle) -> some View { self }
  public func accessibilityHidden(_ hidden: Bool) -> some View { self }
  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }
  public func previewLayout(_ value: PreviewLayout) -> some View { self }
  public func searchable(text: Binding<String>) -> some View { self }
  public func navigationTitle(_ title: some StringProtocol) -> some View { self }
  public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }
}
