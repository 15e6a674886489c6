/// How values are spelt in SVG. Only numbers and fixed words pass through here, so nothing needs escaping.
enum SVGText {
  /// Renderers keep coordinates in 24 bits and a fraction, so larger ones are cut down to this.
  static let largest = 1_000_000.0

  /// Writes a number in few characters. What is not a number is written as zero.
  static func number(_ value: Double, places: Int = 3) -> String {
    guard !value.isNaN else { return "0" }
    var unit = 1
    for _ in 0..<places { unit *= 10 }
    let scaled = Int((min(abs(value), largest) * Double(unit)).rounded())
    let sign = value < 0 && scaled > 0 ? "-" : ""
    if scaled.isMultiple(of: unit) { return sign + String(scaled / unit) }
    var fraction = String(unit + scaled % unit).dropFirst()
    while fraction.last == "0" { fraction.removeLast() }
    return "\(sign)\(scaled < unit ? "" : String(scaled / unit)).\(fraction)"
  }

  static func numbers(_ values: [Double], places: Int = 3) -> String {
    values.map { number($0, places: places) }.joined(separator: " ")
  }

  static func share(_ value: Double) -> Double { value > 0 ? min(1, value) : 0 }

  static func data(_ path: Path, places: Int = 3) -> String {
    var text = ""
    for element in path.elements where element.isFinite {
      if text.isEmpty {
        guard let start = element.end else { continue }
        text = "M" + numbers([start.x, start.y], places: places)
        if case .move = element { continue }
      }
      switch element {
      case .move(let end): text += "M" + numbers([end.x, end.y], places: places)
      case .line(let end): text += "L" + numbers([end.x, end.y], places: places)
      case .quadCurve(let end, let control):
        text += "Q" + numbers([control.x, control.y, end.x, end.y], places: places)
      case .curve(let end, let first, let second):
        text += "C" + numbers([first.x, first.y, second.x, second.y, end.x, end.y], places: places)
      case .close: text += "Z"
      }
    }
    return text
  }

  /// Writes an attribute with the space before it, or nothing for the identity. The functions below do likewise.
  static func transform(_ transform: Transform, as name: String = "transform") -> String {
    if transform == .identity { return "" }
    let linear = numbers([transform.a, transform.b, transform.c, transform.d], places: 6)
    let offset = numbers([transform.tx, transform.ty])
    return linear == "1 0 0 1" ? " \(name)='translate(\(offset))'" : " \(name)='matrix(\(linear) \(offset))'"
  }

  static func frame(_ rect: Rect) -> String {
    " x='\(number(rect.minX))' y='\(number(rect.minY))' width='\(number(rect.width))' height='\(number(rect.height))'"
  }

  static func colour(_ colour: SolidColour, as name: String, opacity opacityName: String) -> String {
    let code = [colour.red, colour.green, colour.blue].reduce(1) { $0 << 8 | Int((share($1) * 255).rounded()) }
    let opacity = colour.alpha >= 1 ? "" : " \(opacityName)='\(number(share(colour.alpha)))'"
    return " \(name)='#\(String(code, radix: 16).dropFirst())'\(opacity)"
  }

  static func stroke(_ stroke: Stroke, along path: Path) -> String {
    var text = " fill='none' stroke-width='\(number(stroke.width))'"
    if stroke.cap != .butt { text += " stroke-linecap='\(stroke.cap.rawValue)'" }
    if stroke.join == .miter {
      text += " stroke-miterlimit='\(number(max(1, stroke.miterLimit)))'"
    } else {
      text += " stroke-linejoin='\(stroke.join.rawValue)'"
    }
    let pattern = stroke.dashPattern(along: path)
    if !pattern.isEmpty {
      text += " stroke-dasharray='\(numbers(pattern))' stroke-dashoffset='\(number(stroke.dashPhase))'"
    }
    return text
  }
}
