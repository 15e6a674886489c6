import Interpreter

/// The system's controls and indicators, each of which is drawn by the SwiftUI view that looks like it.
enum SystemControls {
  static let tables: [LibraryTable] = [
    .uiKit("class _LookAlikeControl: UIControl", lookAlike),
    .uiKit("class UISwitch: _LookAlikeControl", toggle),
    .uiKit("class UIStepper: _LookAlikeControl", stepper), .uiKit("class UIPageControl: _LookAlikeControl", pageDots),
    .uiKit("class UIDatePicker: _LookAlikeControl", datePicker),
    .uiKit("enum UIDatePickerStyle", "case automatic, wheels, compact, inline"),
    .uiKit("class UIActivityIndicatorView: _LookAlikeView", spinner),
    .uiKit("class UIProgressView: _LookAlikeView", progress),
    .uiKit("class UISearchBar: _LookAlikeView", searchBar),
    .uiKit(
      "class UIRefreshControl: UIControl",
      """
      var isRefreshing = false
      var attributedTitle: NSAttributedString? = nil
      func beginRefreshing() { isRefreshing = true }
      func endRefreshing() { isRefreshing = false }
      """),
    .uiKit(
      "class UISearchController: UIViewController",
      """
      let searchBar = UISearchBar(frame: .zero)
      var searchResultsUpdater: _Outside? = nil
      var delegate: _Outside? = nil
      var isActive = false
      var obscuresBackgroundDuringPresentation = false
      var hidesNavigationBarDuringPresentation = true
      convenience init(searchResultsController: UIViewController?) {
        self.init(nibName: nil, bundle: nil)
        searchBar.placeholder = "Search"
      }
      """),
    .uiKitGlobals(
      """
      /// Paints a part of a slider or a progress view with the app's image, or else with a colour.
      func _paintPart(_ part: CGRect, with image: UIImage?, or colour: UIColor, radius: CGFloat) {
        if let image { return image.draw(in: part) }
        colour.setFill()
        UIBezierPath(roundedRect: part, cornerRadius: radius).fill()
      }
      """),
    .uiKit("class UIVisualEffect: NSObject"),
    .uiKit("class UIBlurEffect: UIVisualEffect", blur),
    .uiKit("class UIVisualEffectView: _LookAlikeView", effectView),
  ]

  private static let lookAlike = """
    let _face = _HostingView(frame: .zero)
    var _body: AnyView { AnyView(EmptyView()) }
    var _tint: Color { Color(uiColor: tintColor) }
    override var _touchRole: String? { nil }
    func _updatedFace() -> _HostingView {
      _face.content = AnyView(_body.disabled(!isEnabled))
      _face._traitKey = _traitKey
      return _face
    }
    override func _setUp() { _priorities[1] = .defaultHigh }
    override var intrinsicContentSize: CGSize { _updatedFace()._hostedSize(for: .unspecified) }
    override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }
    override var _marks: [_Mark] { [_updatedFace()._hostedMark(in: bounds.size, safeArea: .zero)] }
    """

  /// A switch has its own size, whatever frame it is given.
  private static let toggle = """
    var isOn = false
    var onTintColor: UIColor? = nil
    var thumbTintColor: UIColor? = nil
    var preferredStyle: _Outside? = nil
    func setOn(_ isOn: Bool, animated: _Outside) { self.isOn = isOn }
    override func _setUp() {
      _priorities = [.defaultHigh, .defaultHigh, .defaultHigh, .defaultHigh]
      layer.frame.size = _hasRoundLook ? CGSize(width: 63, height: 28) : CGSize(width: 51, height: 31)
    }
    override var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets(right: 2) }
    override func sizeThatFits(_ size: CGSize) -> CGSize {
      frame(forAlignmentRect: CGRect(origin: .zero, size: intrinsicContentSize)).size
    }
    override var _marks: [_Mark] { [_updatedFace()._hostedMark(in: intrinsicContentSize, safeArea: .zero)] }
    override var _body: AnyView {
      let toggle = Toggle(isOn: _changing(isOn) { self.isOn = $0 }) { EmptyView() }.toggleStyle(.switch).labelsHidden()
      let thumb = Capsule().fill(Color(uiColor: thumbTintColor ?? .clear)).frame(width: _hasRoundLook ? 37 : 27)
        .padding(.vertical, 2)
      let placed = thumb.offset(x: isOn ? (_hasRoundLook ? 24 : 22) : 2)
      return AnyView(toggle.tint(Color(uiColor: onTintColor ?? .systemGreen)).overlay(placed, alignment: .leading))
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      isOn = coder._flag("on") ?? false
      onTintColor = coder._colour("onTintColor")
    }
    """

  private static let stepper = """
    var value = 0.0
    var minimumValue = 0.0
    var maximumValue = 100.0
    var stepValue = 1.0
    var wraps = false
    var autorepeat = true
    var isContinuous = true
    override var _body: AnyView {
      let bound = _changing(value) { self.value = $0 }
      return AnyView(Stepper("", value: bound, in: minimumValue...maximumValue, step: stepValue).labelsHidden())
    }
    """

  private static let pageDots = """
    var numberOfPages = 0 { didSet { invalidateIntrinsicContentSize() } }
    var currentPage = 0
    var hidesForSinglePage = false
    var allowsContinuousInteraction = true
    var pageIndicatorTintColor: UIColor? = nil
    var currentPageIndicatorTintColor: UIColor? = nil
    override var _body: AnyView {
      let count = hidesForSinglePage && numberOfPages == 1 ? 0 : numberOfPages
      let colours = (0..<max(count, 0)).map {
        Color(
          uiColor: $0 == currentPage
            ? currentPageIndicatorTintColor ?? .white : pageIndicatorTintColor ?? UIColor(white: 1, alpha: 0.45))
      }
      let dots = HStack(spacing: 10) {
        ForEach(colours.indices, id: \\.self) { Circle().fill(colours[$0]).frame(width: 7.67, height: 7.67) }
      }
      return AnyView(dots.padding(.horizontal, 14).frame(height: 26))
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      numberOfPages = Int(coder._number("numberOfPages") ?? 0)
      pageIndicatorTintColor = coder._colour("pageIndicatorTintColor")
      currentPageIndicatorTintColor = coder._colour("currentPageIndicatorTintColor")
    }
    """

  private static let datePicker = """
    enum Mode: CaseIterable { case time, date, dateAndTime, countDownTimer }
    var date = Date()
    var minimumDate: Date? = nil
    var maximumDate: Date? = nil
    var locale: Locale? = nil
    var timeZone: TimeZone? = nil
    var calendar: Calendar! = nil
    var datePickerMode = Mode.dateAndTime
    var preferredDatePickerStyle = UIDatePickerStyle.automatic
    var minuteInterval = 1
    func setDate(_ date: Date, animated: Bool) { self.date = date }
    override var _body: AnyView {
      let parts: DatePickerComponents =
        datePickerMode == .date ? [.date] : datePickerMode == .dateAndTime ? [.date, .hourAndMinute] : [.hourAndMinute]
      let picker = DatePicker("", selection: .constant(date), displayedComponents: parts).labelsHidden().tint(_tint)
      if preferredDatePickerStyle == .inline { return AnyView(picker.datePickerStyle(.graphical)) }
      return preferredDatePickerStyle == .wheels ? AnyView(picker.datePickerStyle(.wheel)) : AnyView(picker)
    }
    """

  private static let spinner = """
    enum Style: CaseIterable { case medium, large, white, whiteLarge, gray }
    var style = Style.medium
    var color: UIColor! = nil
    var hidesWhenStopped = true { didSet { layer.isHidden = hidesWhenStopped && !isAnimating } }
    var isAnimating = false
    override init(frame: CGRect) { super.init(frame: frame) }
    required init(coder: NSCoder) { super.init(coder: coder)! }
    init(style: Style) {
      super.init(frame: .zero)
      self.style = style
      layer.frame.size = intrinsicContentSize
    }
    override func _setUp() {
      _priorities = [.defaultHigh, .defaultHigh, .defaultHigh, .defaultHigh]
      layer.isHidden = true
    }
    func startAnimating() {
      isAnimating = true
      if hidesWhenStopped { isHidden = false }
    }
    func stopAnimating() {
      isAnimating = false
      if hidesWhenStopped { isHidden = true }
    }
    override var _textSize: Int { 3 }
    override var _body: AnyView {
      let given: UIColor? = color
      let tint = given.map { Color(uiColor: $0) } ?? (style == .white || style == .whiteLarge ? Color.white : nil)
      let size: ControlSize = style == .large || style == .whiteLarge ? .large : .regular
      return AnyView(ProgressView().progressViewStyle(.circular).tint(tint).environment(\\.controlSize, size))
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      style = coder._case("style") ?? .medium
      color = coder._colour("color")
      isAnimating = coder._flag("animating") ?? false
      hidesWhenStopped = coder._flag("hidesWhenStopped") ?? false
    }
    """

  private static let progress = """
    enum Style { case `default`, bar }
    var progress: Float = 0
    var progressViewStyle = Style.default
    var progressTintColor: UIColor? = nil
    var trackTintColor: UIColor? = nil
    var progressImage: UIImage? = nil
    var trackImage: UIImage? = nil
    convenience init(progressViewStyle: Style) {
      self.init(frame: .zero)
      self.progressViewStyle = progressViewStyle
    }
    func setProgress(_ progress: Float, animated: _Outside) { self.progress = progress }
    override var intrinsicContentSize: CGSize { CGSize(width: -1, height: progressViewStyle == .bar ? 2.5 : 4) }
    override var _marks: [_Mark] {
      var filled = bounds
      filled.size.width *= CGFloat(min(max(_known(progress, or: 0), 0), 1))
      if _isRightToLeft { filled.origin.x = bounds.maxX - filled.width }
      let usualTrack: UIColor = progressViewStyle == .bar ? .clear : .systemFill
      return _drawing {
        _paint(bounds, with: trackImage, or: trackTintColor ?? usualTrack)
        _paint(filled, with: progressImage, or: progressTintColor ?? tintColor)
      }
    }
    func _paint(_ part: CGRect, with image: UIImage?, or colour: UIColor) {
      _paintPart(part, with: image, or: colour, radius: progressViewStyle == .bar ? 0 : min(part.height / 2, 2))
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      progress = Float(coder._number("progress") ?? 0)
      progressTintColor = coder._colour("progressTintColor")
      trackTintColor = coder._colour("trackTintColor")
    }
    """

  private static let searchBar = """
    enum Style { case `default`, prominent, minimal }
    let searchTextField = UITextField(frame: .zero)
    var text: String? = nil
    var placeholder: String? = nil
    var searchBarStyle = Style.default
    var showsCancelButton = false
    var isTranslucent = true
    var autocorrectionType = UITextAutocorrectionType.default
    var barTintColor: UIColor? = nil
    var backgroundImage: UIImage? = nil
    var delegate: _Outside? = nil
    var autocapitalizationType = UITextAutocapitalizationType.sentences
    var returnKeyType = UIReturnKeyType.search
    override var intrinsicContentSize: CGSize { CGSize(width: -1, height: 56) }
    override var _body: AnyView {
      let isEmpty = (text ?? "").isEmpty
      let row = HStack(spacing: 6) {
        Image(systemName: "magnifyingglass").foregroundColor(.secondary)
        Text(verbatim: isEmpty ? placeholder ?? "" : text!).foregroundColor(isEmpty ? .secondary : .primary).lineLimit(
          1)
        Spacer()
      }
      let plate = RoundedRectangle(cornerRadius: _hasRoundLook ? 18 : 10).fill(Color(uiColor: .tertiarySystemFill))
      let whole = HStack(spacing: 10) {
        row.padding(.horizontal, 6).frame(height: 36).background(plate)
        if showsCancelButton { Text(verbatim: "Cancel").foregroundColor(Color(uiColor: tintColor)) }
      }
      return AnyView(whole.padding(.horizontal, 8))
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      text = coder._text("text")
      placeholder = coder._text("placeholder")
    }
    """

  private static let materials = ["UltraThin", "Thin", "", "Thick", "Chrome"].flatMap { weight in
    ["", "Light", "Dark"].map { "system\(weight)Material\($0)" }
  }

  private static let blur = """
    enum Style: CaseIterable { case extraLight, light, dark, regular, prominent, \(materials.joined(separator: ", ")) }
    var _name = "regular"
    convenience init(style: Style) {
      self.init()
      _name = String(describing: _known(style, or: .regular)).lowercased()
    }
    /// It is nil for a style that follows the appearance.
    var _scheme: ColorScheme? { _name.hasSuffix("dark") ? .dark : _name.hasSuffix("light") ? .light : nil }
    var _material: Material {
      if _name.contains("ultrathin") || _name == "light" || _name == "regular" { return .ultraThin }
      return _name.contains("thin") ? .thin : _name.contains("thick") ? .thick : .regular
    }
    """

  private static let effectView = """
    let contentView = UIView(frame: .zero)
    var effect: UIVisualEffect? = nil
    convenience init(effect: UIVisualEffect?) {
      self.init(frame: .zero)
      self.effect = effect
    }
    override func _setUp() {
      contentView.frame = bounds
      contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      _insert(contentView, at: 0)
    }
    override var intrinsicContentSize: CGSize { CGSize(width: -1, height: -1) }
    override var _body: AnyView {
      guard let blur = _known(effect, or: UIBlurEffect()) as? UIBlurEffect else { return AnyView(EmptyView()) }
      let scheme = blur._scheme ?? (_isDark ? .dark : .light)
      return AnyView(Rectangle().fill(blur._material).environment(\\.colorScheme, scheme))
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      effect = coder._child("blurEffect").map { UIBlurEffect(style: $0._case("style") ?? .regular) }
      coder._child("contentView")?._fill(contentView)
    }
    """
}
