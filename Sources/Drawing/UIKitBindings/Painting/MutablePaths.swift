import Interpreter

/// `CGMutablePath`. It is a class, so it holds the `Path` that it gives wherever a `CGPath` is wanted.
enum MutablePaths {
  static let tables: [LibraryTable] = [
    .uiKit("final class CGMutablePath", members, additions(to: "_superValue")),
    .uiKit(
      "extension Path",
      """
      func mutableCopy() -> CGMutablePath? { CGMutablePath(_holding: self) }
      func copy() -> CGPath? { self }
      func copy(strokingWithWidth width: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat) -> CGPath {
        strokedPath(StrokeStyle(lineWidth: width, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit))
      }
      """),
  ]

  private static let members = """
    var _superValue = Path()
    init() {}
    init(_holding path: Path) { _superValue = path }
    var isEmpty: Bool { _superValue.isEmpty }
    var currentPoint: CGPoint { _superValue.currentPoint ?? .zero }
    var boundingBox: CGRect { _superValue.boundingRect }
    var boundingBoxOfPath: CGRect { _superValue.boundingRect }
    func closeSubpath() { _superValue.closeSubpath() }
    func copy() -> CGPath? { _superValue }
    func mutableCopy() -> CGMutablePath? { _superValue.mutableCopy() }
    """

  /// The ways to add to a path, which a context has too.
  static func additions(to path: String) -> String {
    """
    func move(to end: CGPoint) { \(path).move(to: end) }
    func addLine(to end: CGPoint) { \(path).addLine(to: end) }
    func addLines(between points: [CGPoint]) { \(path).addLines(points) }
    func addQuadCurve(to end: CGPoint, control: CGPoint) { \(path).addQuadCurve(to: end, control: control) }
    func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
      \(path).addCurve(to: end, control1: control1, control2: control2)
    }
    func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
      \(path).addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius)
    }
    func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
      \(path).addArc(
        center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
        clockwise: clockwise)
    }
    func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
      \(path).addPath(path, transform: transform)
    }
    func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) { addPath(Path(rect), transform: transform) }
    func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
      addPath(Path(ellipseIn: rect), transform: transform)
    }
    func addRoundedRect(in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat) {
      addPath(Path(roundedRect: rect, cornerWidth: cornerWidth, cornerHeight: cornerHeight, transform: nil))
    }
    """
  }
}
