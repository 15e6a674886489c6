import Interpreter

/// A colour's channels, concentric corners, and other small parts of drawing. A concentric corner is taken to
/// be far from its container's, so it has its smallest radius.
enum RareGraphics {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension Color", of: "SwiftUI",
      """
      struct Resolved: Hashable {
        var red: Float
        var green: Float
        var blue: Float
        var opacity: Float
        init(red: Float, green: Float, blue: Float, opacity: Float = 1) {
          self.red = red
          self.green = green
          self.blue = blue
          self.opacity = opacity
        }
      }
      init(_ resolved: Resolved) {
        self.init(
          red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
          opacity: Double(resolved.opacity))
      }
      func resolve(in environment: EnvironmentValues) -> Resolved {
        var red: CGFloat = 0
        var green: CGFloat = 0
        var blue: CGFloat = 0
        var alpha: CGFloat = 0
        let colour = UIColor(self)._resolved(in: environment.colorScheme == .dark ? .dark : .light)
        _ = colour.getRed(&red, green: &green, blue: &blue, alpha: &alpha)
        return Resolved(red: Float(red), green: Float(green), blue: Float(blue), opacity: Float(alpha))
      }
      """),
    LibraryTable(
      "struct _CornerStyle: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral", of: "SwiftUI",
      """
      let radius: CGFloat
      init(integerLiteral value: Int) { radius = CGFloat(value) }
      init(floatLiteral value: Double) { radius = CGFloat(value) }
      static var concentric: _CornerStyle { 0 }
      static func concentric(minimum: _CornerStyle? = nil) -> _CornerStyle { minimum ?? 0 }
      static func fixed(_ radius: CGFloat) -> _CornerStyle { _CornerStyle(floatLiteral: Double(radius)) }
      """),
    LibraryTable(
      "struct ConcentricRectangle: Shape", of: "SwiftUI",
      """
      let _radius: CGFloat
      init(corners: _CornerStyle = .concentric, isUniform: Bool = false) { _radius = corners.radius }
      func path(in rect: CGRect) -> Path { RoundedRectangle(cornerRadius: _radius).path(in: rect) }
      """),
    LibraryTable(
      "extension Shape where Self == ConcentricRectangle", of: "SwiftUI",
      """
      static func rect(corners: _CornerStyle, isUniform: Bool = false) -> ConcentricRectangle {
        ConcentricRectangle(corners: corners)
      }
      """),
    LibraryTable(
      globalsOf: "CoreText",
      source:
        """
        @discardableResult
        func CTFontManagerRegisterFontsForURL(_ url: _Outside, _ scope: _Outside, _ error: _Outside) -> Bool { true }
        @discardableResult
        func CTFontManagerRegisterGraphicsFont(_ font: _Outside, _ error: _Outside) -> Bool { true }
        """),
  ]
}
