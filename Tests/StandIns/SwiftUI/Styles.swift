public protocol ShapeStyle: Sendable {}

public struct Color: ShapeStyle {
  public init(_ name: String, bundle: Bundle? = nil) {}
  public init(_ color: UIColor) {}
  public init(red: Double, green: Double, blue: Double) {}

  public var gradient: some ShapeStyle { self }
  public func opacity(_ opacity: Double) -> Color { self }

  public static var primary: Color { Color("primary") }
  public static var secondary: Color { Color("secondary") }
}

extension Color: StandInPrimitive {}

extension ShapeStyle where Self == Color {
  public static var white: Color { Color("white") }
  public static var black: Color { Color("black") }
  public static var orange: Color { Color("orange") }
  public static var pink: Color { Color("pink") }
}

public struct HierarchicalShapeStyle: ShapeStyle {}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  public static var secondary: Self { Self() }
  public static var separator: Self { Self() }
}

public struct Font: Sendable {
  public enum Weight: Sendable { case semibold }

  public static let (largeTitle, title3, headline, subheadline, footnote) = (Font(), Font(), Font(), Font(), Font())

  public static func system(size: CGFloat, weight: Weight? = nil) -> Font { Font() }
  public func weight(_ weight: Weight) -> Font { self }
  public func bold() -> Font { self }
}

public enum Edge {
  public enum Set: Sendable { case all, horizontal, vertical }
}

public enum Alignment: Sendable { case center, leading, topLeading }
public enum HorizontalAlignment: Sendable { case center, leading }
public enum VerticalAlignment: Sendable { case center, top }
public enum ButtonRole: Sendable { case destructive }
public enum BorderedButtonStyle: Sendable { case bordered }
public enum ButtonBorderShape: Sendable { case circle }
public enum IconOnlyLabelStyle: Sendable { case iconOnly }
public enum PreviewLayout: Sendable { case sizeThatFits }
public enum Angle: Sendable { case degrees(Double) }

public struct AccessibilityTraits: OptionSet, Sendable {
  public static let isSelected = Self(rawValue: 1)

  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }
}
