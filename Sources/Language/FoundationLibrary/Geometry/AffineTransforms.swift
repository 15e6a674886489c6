import Interpreter

/// `CGAffineTransform`, and its effect on points, sizes and rectangles.
enum AffineTransforms {
  static let tables = [
    LibraryTable("struct CGAffineTransform: Hashable, Sendable", module: "CoreGraphics", [members]),
    applying(to: "CGPoint", "CGPoint(x: t.a * x + t.c * y + t.tx, y: t.b * x + t.d * y + t.ty)"),
    applying(to: "CGSize", "CGSize(width: t.a * width + t.c * height, height: t.b * width + t.d * height)"),
    applying(
      to: "CGRect",
      """
      if isNull { return self }
      var bounds = CGRect.null
      for (x, y) in [(minX, minY), (maxX, minY), (minX, maxY), (maxX, maxY)] {
        bounds = bounds.union(CGRect(origin: CGPoint(x: x, y: y).applying(t), size: .zero))
      }
      return bounds
      """),
  ]

  private static let members = LibraryTable.Entry.source(
    """
    var a: CGFloat
    var b: CGFloat
    var c: CGFloat
    var d: CGFloat
    var tx: CGFloat
    var ty: CGFloat
    init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
      self.a = a
      self.b = b
      self.c = c
      self.d = d
      self.tx = tx
      self.ty = ty
    }
    init(translationX x: CGFloat, y: CGFloat) { self.init(a: 1, b: 0, c: 0, d: 1, tx: x, ty: y) }
    init(scaleX x: CGFloat, y: CGFloat) { self.init(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0) }
    init(rotationAngle angle: CGFloat) {
      self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle), tx: 0, ty: 0)
    }
    static var identity: CGAffineTransform { CGAffineTransform(scaleX: 1, y: 1) }
    var isIdentity: Bool { self == .identity }
    func concatenating(_ next: CGAffineTransform) -> CGAffineTransform {
      let across = CGSize(width: a, height: b).applying(next)
      let down = CGSize(width: c, height: d).applying(next)
      let shift = CGPoint(x: tx, y: ty).applying(next)
      return CGAffineTransform(
        a: across.width, b: across.height, c: down.width, d: down.height, tx: shift.x, ty: shift.y)
    }
    func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
      CGAffineTransform(translationX: x, y: y).concatenating(self)
    }
    func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
      CGAffineTransform(a: a * x, b: b * x, c: c * y, d: d * y, tx: tx, ty: ty)
    }
    func rotated(by angle: CGFloat) -> CGAffineTransform { CGAffineTransform(rotationAngle: angle).concatenating(self) }
    func inverted() -> CGAffineTransform {
      let determinant = a * d - b * c
      if determinant == 0 { return self }
      return CGAffineTransform(
        a: d / determinant, b: -b / determinant, c: -c / determinant, d: a / determinant,
        tx: (c * ty - d * tx) / determinant, ty: (b * tx - a * ty) / determinant)
    }
    """)

  private static func applying(to type: String, _ body: String) -> LibraryTable {
    LibraryTable(
      "extension \(type)", module: "CoreGraphics",
      [.source("func applying(_ t: CGAffineTransform) -> \(type) {\n\(body)\n}")])
  }
}
