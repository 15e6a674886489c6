import Interpreter

/// UIKit's and Core Animation's animations. Each is at its end at once, and says so in the next turn of the main queue.
enum Animations {
  static let tables: [LibraryTable] = [
    .uiKit(
      "enum CATransaction",
      """
      static func begin() {}
      static func commit() {}
      static func flush() {}
      static func setDisableActions(_ flag: Bool) {}
      static func setAnimationDuration(_ duration: _Outside) {}
      static func setAnimationTimingFunction(_ function: _Outside) {}
      static func setCompletionBlock(_ block: (() -> Void)?) { if let block { DispatchQueue.main.async(execute: block) } }
      """),
    .uiKit(
      "class CAAnimation: NSObject",
      """
      var duration: TimeInterval = 0
      var beginTime: TimeInterval = 0
      var repeatCount: Float = 0
      var speed: Float = 1
      var autoreverses = false
      var isRemovedOnCompletion = true
      var timingFunction: _Outside? = nil
      var fillMode: _Outside? = nil
      var delegate: _Outside? = nil
      """),
    .uiKit(
      "class CAPropertyAnimation: CAAnimation",
      """
      var keyPath: String? = nil
      var isAdditive = false
      var isCumulative = false
      convenience init(keyPath: _Outside) { self.init() }
      """),
    .uiKit(
      "class CABasicAnimation: CAPropertyAnimation",
      "var fromValue: Any? = nil\nvar toValue: Any? = nil\nvar byValue: Any? = nil"),
    .uiKit(
      "class CAKeyframeAnimation: CAPropertyAnimation",
      """
      var values: [Any]? = nil
      var keyTimes: [NSNumber]? = nil
      var timingFunctions: _Outside? = nil
      var calculationMode: _Outside? = nil
      """
    ),
    .uiKit("class CAAnimationGroup: CAAnimation", "var animations: [CAAnimation]? = nil"),
    .uiKit("class UIViewPropertyAnimator: NSObject", animator),
    .uiKit("enum UIViewAnimatingPosition", "case end, start, current"),
    .uiKitGlobals("typealias CFTimeInterval = Double\nfunc CACurrentMediaTime() -> Double { _Scheduler.now }"),
  ]

  private static let animator = """
    var _animations: [() -> Void] = []
    var _completions: [(UIViewAnimatingPosition) -> Void] = []
    var isInterruptible = true
    var isUserInteractionEnabled = true
    var isRunning: Bool { false }
    init(duration: _Outside, timingParameters: _Outside) { super.init() }
    convenience init(duration: _Outside, curve: _Outside, animations: (() -> Void)? = nil) {
      self.init(duration: 0, timingParameters: 0)
      if let animations { addAnimations(animations) }
    }
    convenience init(duration: _Outside, dampingRatio: _Outside, animations: (() -> Void)? = nil) {
      self.init(duration: 0, curve: 0, animations: animations)
    }
    @discardableResult static func runningPropertyAnimator(
      withDuration duration: _Outside, delay: _Outside, options: _Outside = 0, animations: @escaping () -> Void,
      completion: ((UIViewAnimatingPosition) -> Void)? = nil
    ) -> UIViewPropertyAnimator {
      let animator = UIViewPropertyAnimator(duration: 0, curve: 0, animations: animations)
      if let completion { animator.addCompletion(completion) }
      animator.startAnimation()
      return animator
    }
    func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat = 0) { _animations.append(animation) }
    func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) { _completions.append(completion) }
    func startAnimation(afterDelay delay: TimeInterval = 0) {
      while !_animations.isEmpty { _animations.removeFirst()() }
      DispatchQueue.main.async {
        while !self._completions.isEmpty { self._completions.removeFirst()(.end) }
      }
    }
    func stopAnimation(_ withoutFinishing: Bool) {
      _animations = []
      if withoutFinishing { _completions = [] }
    }
    """

  private static let block = "animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil"

  static let viewMembers = """
    static var areAnimationsEnabled = true
    static func setAnimationsEnabled(_ enabled: Bool) { areAnimationsEnabled = enabled }
    static func performWithoutAnimation(_ actions: () -> Void) { actions() }
    static func animate(withDuration duration: _Outside, delay: _Outside = 0, options: _Outside = 0, \(block)) {
      animations()
      if let completion { DispatchQueue.main.async { completion(true) } }
    }
    static func animate(
      withDuration duration: _Outside, delay: _Outside, usingSpringWithDamping damping: _Outside,
      initialSpringVelocity velocity: _Outside, options: _Outside = 0, \(block)
    ) {
      animate(withDuration: 0, animations: animations, completion: completion)
    }
    static func animateKeyframes(withDuration duration: _Outside, delay: _Outside, options: _Outside = 0, \(block)) {
      animate(withDuration: 0, animations: animations, completion: completion)
    }
    static func addKeyframe(withRelativeStartTime start: _Outside, relativeDuration: _Outside, animations: () -> Void) {
      animations()
    }
    static func transition(
      with view: UIView, duration: _Outside, options: _Outside = 0, animations: (() -> Void)?,
      completion: ((Bool) -> Void)? = nil
    ) {
      animate(withDuration: 0, animations: { animations?() }, completion: completion)
    }
    """
}
