import DisplayList
import Interpreter
import SwiftUIBindings
import ViewLayout

/// SwiftUI inside UIKit: hosting controllers and configurations, and the base of the system's views that a SwiftUI
/// look-alike draws.
enum HostedViews {
  static let tables: [LibraryTable] = [
    .uiKit("class _LookAlikeView: UIView", lookAlike, natives: natives),
    .uiKit("final class _HostingView: _LookAlikeView", hostingView),
    LibraryTable("class UIHostingController<Content: View>: UIViewController", of: "SwiftUI", controller),
    LibraryTable("struct UIHostingConfiguration: UIContentConfiguration", of: "SwiftUI", configuration),
    .uiKitOptions("UIHostingControllerSizingOptions", ["preferredContentSize": 1, "intrinsicContentSize": 2]),
  ]

  private static let natives: [LibraryTable.Entry] = [
    .native("func _hostedSize(for proposal: ProposedViewSize) -> CGSize") { call in
      let host = try Instance(call)
      let proposal = try call[0].asProposal
      let context = host.easel.makeLayoutContext()
      return Value(
        try host.easel.settingAside { try content(of: host).fittingSize(for: proposal, context: context) }.result)
    },
    .native("func _hostedMark(in size: CGSize, safeArea: UIEdgeInsets) -> _Mark") { call in
      let host = try Instance(call)
      let isRightToLeft = try host.flag("_isRightToLeft")
      let (node, remarks) = try host.easel.settingAside {
        try content(of: host).layOut(
          in: call[0].asSize, safeArea: call[1].asInsets.mirrored(if: isRightToLeft), isRightToLeft: isRightToLeft,
          context: host.easel.makeLayoutContext())
      }
      return .wrapping(PaintedPart(node, remarks: remarks))
    },
  ]

  private static func content(of host: Instance) throws -> View {
    var easel = host.easel
    easel.isDark = try host.flag("_isDark")
    easel.isRightToLeft = try host.flag("_isRightToLeft")
    easel.textSize = try host.read("_textSize") { try .init(rawValue: $0.value.asInt) }.flatMap(\.self) ?? .large
    return try easel.view(of: host.object.get("_body"), number: host.identity)
  }

  private static let lookAlike = """
    var _body: AnyView { AnyView(EmptyView()) }
    var _textSize: Int { traitCollection.preferredContentSizeCategory._position }
    var _hostedSafeArea: UIEdgeInsets { .zero }
    override var intrinsicContentSize: CGSize { _hostedSize(for: .unspecified) }
    override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }
    override var _marks: [_Mark] { [_hostedMark(in: bounds.size, safeArea: _hostedSafeArea)] }
    """

  /// Its state may have changed in any round, and so may its size.
  private static let hostingView = """
    var content = AnyView(EmptyView()) { didSet { invalidateIntrinsicContentSize() } }
    var avoidsUnsafeArea = true
    var round = 0
    override var _body: AnyView { content }
    override var _wraps: Bool { true }
    override var _hostedSafeArea: UIEdgeInsets { avoidsUnsafeArea ? safeAreaInsets : .zero }
    override var intrinsicContentSize: CGSize {
      _hostedSize(for: ProposedViewSize(width: _wrapWidth > 0 ? _wrapWidth : nil, height: nil))
    }
    override func sizeThatFits(_ size: CGSize) -> CGSize { _hostedSize(for: ProposedViewSize(size)) }
    override func _willLayOut() {
      if round != _Stage.round { invalidateIntrinsicContentSize() }
      round = _Stage.round
    }
    """

  private static let controller = """
    var rootView: Content { didSet { (viewIfLoaded as? _HostingView)?.content = AnyView(rootView) } }
    var sizingOptions: UIHostingControllerSizingOptions = []
    var safeAreaRegions: _Outside? = nil
    init(rootView: Content) {
      self.rootView = rootView
      super.init(nibName: nil, bundle: nil)
    }
    init?(coder: NSCoder, rootView: Content) {
      self.rootView = rootView
      super.init(coder: coder)
    }
    required init?(coder: NSCoder) { fatalError("a hosting controller needs a root view") }
    override var _hostedContent: AnyView? { AnyView(rootView) }
    override func loadView() {
      let host = _HostingView(frame: UIScreen.main.bounds)
      host.content = AnyView(rootView)
      host.backgroundColor = .systemBackground
      view = host
    }
    func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }
    """

  private static let configuration = """
    let _content: AnyView
    var _background = AnyView(EmptyView())
    var _margins = EdgeInsets(top: 11, leading: 20, bottom: 11, trailing: 20)
    var _leastHeight: CGFloat? = 44
    init<Content: View>(@ViewBuilder content: () -> Content) { _content = AnyView(content()) }
    func background<Back: View>(@ViewBuilder content: () -> Back) -> UIHostingConfiguration {
      var copy = self
      copy._background = AnyView(content())
      return copy
    }
    func background(_ colour: Color) -> UIHostingConfiguration { background { colour } }
    func margins(_ edges: Edge.Set = .all, _ length: CGFloat) -> UIHostingConfiguration {
      margins(edges, EdgeInsets(top: length, leading: length, bottom: length, trailing: length))
    }
    func margins(_ edges: Edge.Set = .all, _ insets: EdgeInsets) -> UIHostingConfiguration {
      var copy = self
      if edges.contains(.top) { copy._margins.top = insets.top }
      if edges.contains(.leading) { copy._margins.leading = insets.leading }
      if edges.contains(.bottom) { copy._margins.bottom = insets.bottom }
      if edges.contains(.trailing) { copy._margins.trailing = insets.trailing }
      return copy
    }
    func minSize(width: CGFloat? = nil, height: CGFloat? = nil) -> UIHostingConfiguration {
      var copy = self
      copy._leastHeight = height
      return copy
    }
    func updated(for state: any UIConfigurationState) -> UIHostingConfiguration { self }
    func makeContentView() -> UIView {
      let host = _HostingView(frame: .zero)
      host.avoidsUnsafeArea = false
      let padded = _content.padding(_margins)
      host.content = AnyView(
        padded.frame(maxWidth: .infinity, minHeight: _leastHeight, alignment: .leading).background(_background))
      return host
    }
    """
}
