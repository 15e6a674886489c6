import Testing

struct ViewBehaviourTests {
  @Test func anUnknownProtocolDoesNotMakeAViewATable() {
    let types = #"""
      final class Area: UIView, Trackable {}
      """#
    let code = #"""
      let view: UIView = Area()
      return "\(view is UITableView)"
      """#
    expectAnswer("false", from: code, below: types)
  }

  @Test func keysOfEqualValueKeepTheirOwnAssociatedObjects() {
    let types = #"""
      var first: UInt8 = 0
      var second: UInt8 = 0
      """#
    let code = #"""
      let view = UIView()
      objc_setAssociatedObject(view, &first, 1, .OBJC_ASSOCIATION_RETAIN)
      objc_setAssociatedObject(view, &second, 2, .OBJC_ASSOCIATION_RETAIN)
      let own = [objc_getAssociatedObject(view, &first), objc_getAssociatedObject(view, &second)].map { $0 as! Int }
      return "\(own[0]) \(own[1]) \(objc_getAssociatedObject(UIView(), &first) == nil)"
      """#
    expectAnswer("1 2 true", from: code, below: types)
  }

  @Test func anAnimatorChangesNothingUntilItStarts() {
    let code = #"""
      let view = UIView()
      let animator = UIViewPropertyAnimator(duration: 1, curve: .easeIn) { view.alpha = 0.5 }
      let before = view.alpha
      animator.startAnimation()
      return "\(before) \(view.alpha)"
      """#
    expectAnswer("1.0 0.5", from: code)
  }

  @Test func aConflictAtASizeOfZeroIsForgottenOnceTheViewHasRoom() {
    let code = #"""
      let toast = UIView()
      let label = UILabel()
      label.text = "Saved"
      toast.addSubview(label)
      label.snp.makeConstraints { $0.edges.equalToSuperview().inset(16) }
      toast.layoutIfNeeded()
      let screen = UIView(frame: CGRect(x: 0, y: 0, width: 200, height: 80))
      screen.addSubview(toast)
      toast.snp.makeConstraints { $0.edges.equalToSuperview() }
      return screen
      """#
    expectTexts(["Saved"], in: code)
  }

  @Test func aReversedPathEndsWhereItBegan() {
    let code = #"""
      let path = UIBezierPath()
      path.move(to: CGPoint(x: 1, y: 0))
      path.addLine(to: CGPoint(x: 5, y: 0))
      path.addQuadCurve(to: CGPoint(x: 9, y: 9), controlPoint: .zero)
      return "\(path.reversing().currentPoint.x)"
      """#
    expectAnswer("1.0", from: code)
  }
}
