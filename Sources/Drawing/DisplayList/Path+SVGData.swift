import Foundation

extension Path {
  /// Reads the `d` attribute of an SVG path. As in a browser, what stands before a mistake is kept.
  package init(svgData: String) {
    var reader = PathDataReader(bytes: Array(svgData.utf8))
    while reader.readCommand() {}
    self = reader.path
  }
}

private struct PathDataReader {
  let bytes: [UInt8]
  var path = Path()
  var index = 0
  var command: Character = " "

  /// Returns whether there was a whole command to read.
  mutating func readCommand() -> Bool {
    skipSeparators()
    guard index < bytes.count else { return false }
    let next = Character(Unicode.Scalar(bytes[index]))
    if next.isLetter {
      command = next
      index += 1
    } else if command == "z" || command == "Z" {
      return false
    }
    let counts = ["m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7, "z": 0]
    let name = command.lowercased()
    guard let count = counts[name] else { return false }
    var numbers: [Double] = []
    for place in 0..<count {
      guard let number = readNumber(isFlag: name == "a" && (place == 3 || place == 4)) else { return false }
      numbers.append(number)
    }
    add(name, numbers)
    if name == "m" { command = command == "m" ? "l" : "L" }
    return true
  }

  private mutating func add(_ name: String, _ numbers: [Double]) {
    let current = path.currentPoint ?? .zero
    let base = command.isLowercase ? current : .zero
    func point(_ place: Int) -> Point { Point(x: base.x + numbers[place], y: base.y + numbers[place + 1]) }
    var mirrored = current
    switch (name, path.elements.last) {
    case ("s", .curve(_, _, let control)), ("t", .quadCurve(_, let control)): mirrored = control.towards(current, by: 2)
    default: break
    }
    switch name {
    case "m": path.move(to: point(0))
    case "l": path.addLine(to: point(0))
    case "h": path.addLine(to: Point(x: base.x + numbers[0], y: current.y))
    case "v": path.addLine(to: Point(x: current.x, y: base.y + numbers[0]))
    case "c": path.elements.append(.curve(point(4), control1: point(0), control2: point(2)))
    case "s": path.elements.append(.curve(point(2), control1: mirrored, control2: point(0)))
    case "q": path.elements.append(.quadCurve(point(2), control: point(0)))
    case "t": path.elements.append(.quadCurve(point(0), control: mirrored))
    case "a":
      let axes = Transform(scaleX: abs(numbers[0]), y: abs(numbers[1])).then(
        Transform(rotation: numbers[2] * .pi / 180))
      addArc(from: current, to: point(5), axes: axes, isLarge: numbers[3] != 0, isClockwise: numbers[4] != 0)
    default: path.elements.append(.close)
    }
  }

  /// Finds the arc in the space where its ellipse, which `axes` makes from the unit circle, is a circle.
  private mutating func addArc(from start: Point, to end: Point, axes: Transform, isLarge: Bool, isClockwise: Bool) {
    guard let inverse = axes.inverted, start != end else { return path.addLine(to: end) }
    let first = inverse.apply(to: start)
    let last = inverse.apply(to: end)
    let half = first.distance(to: last) / 2
    let radius = max(1, half)
    let rise = (radius * radius - half * half).squareRoot() * (isLarge == isClockwise ? -1 : 1)
    let centre = first.towards(last, by: 0.5).moved(by: rise, atAngle: first.angle(to: last) + .pi / 2)
    let smaller = 2 * asin(half / radius)
    let sweep = isLarge ? 2 * .pi - smaller : smaller
    let placement = Transform(a: radius, d: radius, tx: centre.x, ty: centre.y).then(axes)
    path.addUnitArc(from: centre.angle(to: first), sweep: isClockwise ? sweep : -sweep, placement: placement)
  }

  private mutating func skipSeparators() {
    while index < bytes.count, bytes[index] <= 32 || bytes[index] == UInt8(ascii: ",") { index += 1 }
  }

  @discardableResult private mutating func skip(oneOf characters: String) -> Bool {
    guard index < bytes.count, characters.utf8.contains(bytes[index]) else { return false }
    index += 1
    return true
  }

  private mutating func skipDigits() {
    while index < bytes.count, bytes[index] &- UInt8(ascii: "0") < 10 { index += 1 }
  }

  /// A flag is one digit, which needs no separator after it.
  private mutating func readNumber(isFlag: Bool) -> Double? {
    skipSeparators()
    let start = index
    if isFlag {
      skip(oneOf: "01")
    } else {
      skip(oneOf: "+-")
      skipDigits()
      if skip(oneOf: ".") { skipDigits() }
      if skip(oneOf: "eE") {
        skip(oneOf: "+-")
        skipDigits()
      }
    }
    return Double(String(decoding: bytes[start..<index], as: UTF8.self))
  }
}
