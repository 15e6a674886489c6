import Interpreter

/// `UIScrollView`. Its content starts below the safe area, and stays there unless code moves it.
enum ScrollViews {
  static let tables: [LibraryTable] = [
    .uiKit("class UIScrollView: UIView", scrolling, settings),
    .uiKit("@objc protocol UIScrollViewDelegate: NSObjectProtocol"),
  ]

  private static let scrolling = """
    enum ContentInsetAdjustmentBehavior: CaseIterable { case automatic, scrollableAxes, never, always }
    weak var delegate: (any UIScrollViewDelegate)? = nil
    var contentSize = CGSize.zero
    var isScrollEnabled = true { didSet { invalidateIntrinsicContentSize() } }
    var contentInset = UIEdgeInsets.zero { didSet { setNeedsLayout() } }
    var contentInsetAdjustmentBehavior = ContentInsetAdjustmentBehavior.automatic
    var _restingOffset = CGPoint.zero
    lazy var frameLayoutGuide: UILayoutGuide = _makeGuide { _ in .zero }
    lazy var contentLayoutGuide: UILayoutGuide = {
      let guide = UILayoutGuide()
      guide.owningView = self
      guide._isContentArea = true
      return guide
    }()
    var contentOffset: CGPoint {
      get { bounds.origin }
      set { bounds.origin = newValue }
    }
    var adjustedContentInset: UIEdgeInsets {
      let own = _known(contentInset, or: .zero)
      guard contentInsetAdjustmentBehavior != .never else { return own }
      return own._joined(with: UIEdgeInsets(top: safeAreaInsets.top, bottom: safeAreaInsets.bottom)) { $0 + $1 }
    }
    override func _setUp() { layer.masksToBounds = true }
    override func _willLayOut() {
      let resting = CGPoint(x: -adjustedContentInset.left, y: -adjustedContentInset.top)
      if resting != _restingOffset, contentOffset == _restingOffset { contentOffset = resting }
      _restingOffset = resting
    }
    override var _touchRole: String? { _known(isScrollEnabled, or: true) ? "scroller" : nil }
    /// Gives how far it is scrolled from its start as `x`, and how far it can be as `y`.
    func _scrolling(isVertical: Bool) -> CGPoint {
      let inset = adjustedContentInset
      return isVertical
        ? CGPoint(x: contentOffset.y + inset.top, y: contentSize.height + inset.top + inset.bottom - bounds.height)
        : CGPoint(x: contentOffset.x + inset.left, y: contentSize.width + inset.left + inset.right - bounds.width)
    }
    func _scroll(to offset: CGFloat, isVertical: Bool) {
      if isVertical { contentOffset.y = offset - adjustedContentInset.top }
      if !isVertical { contentOffset.x = offset - adjustedContentInset.left }
      setNeedsLayout()
    }
    func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
    func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
      if rect.maxY > bounds.maxY, !bounds.isEmpty { contentOffset.y = rect.maxY - bounds.height }
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      isScrollEnabled = coder._flag("scrollEnabled") ?? true
      contentInsetAdjustmentBehavior = coder._case("contentInsetAdjustmentBehavior") ?? .automatic
      coder._child("contentLayoutGuide")?._introduce(contentLayoutGuide)
      coder._child("frameLayoutGuide")?._introduce(frameLayoutGuide)
    }
    """

  private static let settings = """
    var bounces = true
    var bouncesZoom = true
    var showsVerticalScrollIndicator = true
    var showsHorizontalScrollIndicator = true
    var scrollsToTop = true
    var delaysContentTouches = true
    \(each(of: "alwaysBounceVertical", "alwaysBounceHorizontal", "isPagingEnabled", "isDirectionalLockEnabled", "isDragging") {
      "var \($0) = false"
    })
    var scrollIndicatorInsets = UIEdgeInsets.zero
    var verticalScrollIndicatorInsets = UIEdgeInsets.zero
    var keyboardDismissMode: _Outside? = nil
    var decelerationRate: _Outside? = nil
    var minimumZoomScale: CGFloat = 1
    var maximumZoomScale: CGFloat = 1
    var refreshControl: UIRefreshControl? = nil
    func flashScrollIndicators() {}
    """
}
