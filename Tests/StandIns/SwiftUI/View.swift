@_exported import UIKit

@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  @ViewBuilder var body: Body { get }
}

extension Never: View {
  public var body: Never { fatalError("a primitive view has no body") }
}

/// A view of the framework's own, which has parts and no body.
public protocol StandInPrimitive: View where Body == Never {
  /// Texts and other views.
  var standInParts: [Any] { get }
}

extension StandInPrimitive {
  public var body: Never { fatalError("a primitive view has no body") }
  public var standInParts: [Any] { [] }
}

/// What every modifier and builder gives.
public struct StandInView: StandInPrimitive {
  public let standInParts: [Any]

  init(_ parts: Any?...) { standInParts = parts.compactMap(\.self) }
}

extension View {
  public var standInDrawing: [String] {
    guard let primitive = self as? any StandInPrimitive else { return ["\(self)"] + body.standInDrawing }
    return primitive.standInParts.flatMap { ($0 as? any View)?.standInDrawing ?? ["\($0)"] }
  }
}

@resultBuilder @MainActor public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }
  public static func buildEither(first content: some View) -> StandInView { StandInView(content) }
  public static func buildEither(second content: some View) -> StandInView { StandInView(content) }

  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> Group<Never> {
    var parts: [Any] = []
    repeat parts.append(each content)
    return Group(standInParts: parts)
  }
}

@MainActor @preconcurrency public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = StandInView
  @ViewBuilder func body(content: Content) -> Body
}

@MainActor @preconcurrency public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
  public let role: ButtonRole?
  public let label: StandInView
  public let isPressed: Bool
}

@MainActor @preconcurrency public protocol PreviewProvider {
  associatedtype Previews: View
  @ViewBuilder static var previews: Previews { get }
}

extension Optional: View, StandInPrimitive where Wrapped: View {
  public typealias Body = Never

  public var standInParts: [Any] { map { [$0] } ?? [] }
}
