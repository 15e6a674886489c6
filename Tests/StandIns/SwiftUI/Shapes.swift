public protocol Shape: StandInPrimitive {}

extension Shape {
  public func fill(_ content: some ShapeStyle) -> some View { self }
  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1) -> some View { self }
  public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> some View { self }
  public func strokeBorder(_ content: some ShapeStyle, lineWidth: CGFloat = 1) -> some View { self }
  public func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape { self }
}

public struct Rectangle: Shape {
  public init() {}
}

public struct Capsule: Shape {
  public init() {}
}

public struct Circle: Shape {
  public init() {}
}

public struct RoundedRectangle: Shape {
  public init(cornerRadius: CGFloat) {}
}

extension Shape where Self == Capsule {
  public static var capsule: Self { Self() }
}

extension Shape where Self == Circle {
  public static var circle: Self { Self() }
}

extension Shape where Self == RoundedRectangle {
  public static func rect(cornerRadius: CGFloat) -> Self { Self(cornerRadius: cornerRadius) }
}

public enum CGLineCap: Sendable { case round }

public struct StrokeStyle {
  public init(lineWidth: CGFloat = 1, lineCap: CGLineCap) {}
}

public struct Path {
  public init(ellipseIn rect: CGRect) {}
  public init(_ callback: (inout Path) -> Void) {}

  public mutating func addLines(_ lines: [CGPoint]) {}
}

public struct GraphicsContext {
  public enum Shading { case color(Color) }

  public func fill(_ path: Path, with shading: Shading) {}
}
