import DisplayList
import Interpreter
import SwiftUIBindings

/// `UIBezierPath` and Core Graphics' paths. A `CGPath` is SwiftUI's `Path`.
enum BezierPaths {
  static let tables: [LibraryTable] = [
    .uiKit("class UIBezierPath: NSObject", making, painting),
    .uiKit(
      "extension Path",
      """
      init(rect: CGRect, transform: Never?) { self.init(rect) }
      init(ellipseIn rect: CGRect, transform: Never?) { self.init(ellipseIn: rect) }
      init(roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: Never?) {
        self.init(roundedRect: rect, cornerRadius: cornerWidth, style: .circular)
      }
      var boundingBox: CGRect { boundingRect }
      var boundingBoxOfPath: CGRect { boundingRect }
      """, natives: [.native("var _reversed: Path") { .wrapping(try $0.receiver.asPath.reversed) }]),
  ]

  /// UIKit's y axis points down, so its `clockwise` is the opposite of Core Graphics'.
  private static let making = """
    var cgPath = Path()
    var bounds: CGRect { cgPath.boundingRect }
    var currentPoint: CGPoint { cgPath.currentPoint ?? .zero }
    var isEmpty: Bool { cgPath.isEmpty }
    override init() { super.init() }
    convenience init(cgPath: CGPath) {
      self.init()
      self.cgPath = cgPath
    }
    convenience init(rect: CGRect) { self.init(cgPath: Path(rect)) }
    convenience init(ovalIn rect: CGRect) { self.init(cgPath: Path(ellipseIn: rect)) }
    convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
      self.init(cgPath: Path(roundedRect: rect, cornerRadius: cornerRadius))
    }
    convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
      func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? cornerRadii.width : 0 }
      let radii = RectangleCornerRadii(
        topLeading: radius(.topLeft), bottomLeading: radius(.bottomLeft), bottomTrailing: radius(.bottomRight),
        topTrailing: radius(.topRight))
      self.init(cgPath: Path(roundedRect: rect, cornerRadii: radii))
    }
    convenience init(
      arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
      self.init()
      addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
    }
    func move(to end: CGPoint) { cgPath.move(to: end) }
    func addLine(to end: CGPoint) { cgPath.addLine(to: end) }
    func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) { cgPath.addQuadCurve(to: end, control: controlPoint) }
    func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
      cgPath.addCurve(to: end, control1: controlPoint1, control2: controlPoint2)
    }
    func addArc(withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
      cgPath.addArc(
        center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
        clockwise: !clockwise)
    }
    func close() { cgPath.closeSubpath() }
    func append(_ other: UIBezierPath) { cgPath.addPath(other.cgPath) }
    func apply(_ transform: CGAffineTransform) { cgPath = cgPath.applying(transform) }
    func removeAllPoints() { cgPath = Path() }
    func reversing() -> UIBezierPath { UIBezierPath(cgPath: cgPath._reversed) }
    """

  private static let painting = """
    var lineWidth: CGFloat = 1
    var lineCapStyle = CGLineCap.butt
    var lineJoinStyle = CGLineJoin.miter
    var miterLimit: CGFloat = 10
    var usesEvenOddFillRule = false
    var _dashes: (lengths: [CGFloat], phase: CGFloat) = ([], 0)
    func setLineDash(_ pattern: [CGFloat]?, count: Int, phase: CGFloat) { _dashes = (pattern ?? [], phase) }
    func addClip() { UIGraphicsGetCurrentContext()?._clip(to: cgPath, isEvenOdd: usesEvenOddFillRule) }
    func fill() { UIGraphicsGetCurrentContext()?._fill(cgPath, isEvenOdd: usesEvenOddFillRule) }
    func stroke() {
      let style = StrokeStyle(
        lineWidth: lineWidth, lineCap: lineCapStyle, lineJoin: lineJoinStyle, miterLimit: miterLimit,
        dash: _dashes.lengths,
        dashPhase: _dashes.phase)
      UIGraphicsGetCurrentContext()?._stroke(cgPath, style: style)
    }
    """
}
