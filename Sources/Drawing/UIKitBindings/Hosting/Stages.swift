import Interpreter

/// The representables, and the `_Stage` on which a view or a controller stands while SwiftUI lays it out.
enum Stages {
  static let tables: [LibraryTable] = [
    .uiKit("struct _Embedded: View", natives: [.embedding("init(_ content: Any)", EmbeddedView.view)]),
    .uiKit("protocol _Embeddable: AnyObject"),
    .uiKit("extension _Embeddable", "var _asView: _Embedded { _Embedded(self) }"),
    LibraryTable(
      "protocol _Representable: View", of: "SwiftUI",
      """
      associatedtype Coordinator = Void
      typealias Context = _RepresentableContext<Coordinator>
      func makeCoordinator() -> Coordinator
      """),
    LibraryTable("extension _Representable", of: "SwiftUI", "var body: _Embedded { _Embedded(self) }"),
    LibraryTable("protocol UIViewRepresentable: _Representable", of: "SwiftUI"),
    LibraryTable("protocol UIViewControllerRepresentable: _Representable", of: "SwiftUI"),
    LibraryTable(
      "struct _RepresentableContext<Coordinator>", of: "SwiftUI",
      """
      let environment: EnvironmentValues
      let coordinator: Coordinator
      var transaction: Transaction { Transaction() }
      """),
    LibraryTable(
      globalsOf: "SwiftUI",
      source: """
        typealias UIViewRepresentableContext<Owner: _Representable> = _RepresentableContext<Owner.Coordinator>
        typealias UIViewControllerRepresentableContext<Owner: _Representable> = _RepresentableContext<Owner.Coordinator>
        """),
    .uiKit(
      "final class _StageWindow: UIWindow",
      """
      var insets = UIEdgeInsets.zero
      override var safeAreaInsets: UIEdgeInsets { insets }
      """),
    .uiKit("final class _Stage", stage, sizing),
  ]

  /// A view that a test has put somewhere stays there.
  private static let stage = """
    static var round = 0
    let window = _StageWindow(frame: UIScreen.main.bounds)
    let view: UIView
    let controller: UIViewController?
    let isStory: Bool
    let fills: Bool
    var givenSize = CGSize.zero
    init(showing subject: AnyObject, isStory: Bool, fills: Bool, in environment: EnvironmentValues) {
      _Screen.forgetTraits()
      let controller = subject as? UIViewController
      self.controller = controller
      self.isStory = isStory
      self.fills = fills
      view = controller?.view ?? subject as! UIView
      window.traitOverrides = UITraitCollection(environment)
      if view._hasOwnFrame || view.superview != nil { givenSize = view.bounds.size }
      view._isPinned = true
      if view.superview == nil, !(view is UIWindow) { window.addSubview(view) }
    }
    var extendsToEdges: Bool { isStory && (controller != nil || fills) }
    var shownLayer: CALayer { view.layer }
    func startRound(in environment: EnvironmentValues) {
      _Stage.round += 1
      window.traitOverrides = UITraitCollection(environment)
      view._updateTraitsInTree()
    }
    func layOut(in size: CGSize, safeArea: UIEdgeInsets) {
      window.insets = safeArea
      window.frame = CGRect(origin: .zero, size: size)
      view._isPinnedAsGiven =
        isStory && size == givenSize && _known(view.translatesAutoresizingMaskIntoConstraints, or: false)
      view.bounds.size = size
      if view.superview === window { view.center = CGPoint(x: size.width / 2, y: size.height / 2) }
      view.layoutIfNeeded()
    }
    """

  private static let sizing = """
    func size(for proposal: ProposedViewSize) -> CGSize {
      let room = CGSize(width: proposal.width ?? 10, height: proposal.height ?? 10)
      if fills { return room }
      if let controller {
        let wanted = controller.preferredContentSize
        return CGSize(width: proposal.width ?? wanted.width, height: proposal.height ?? wanted.height)
      }
      return isStory ? storySize(in: room) : representedSize(for: proposal)
    }
    /// A story's view keeps a frame that it was given, and else has the least size that its constraints allow.
    func storySize(in room: CGSize) -> CGSize {
      if let holder = view as? _SceneHolder { return holder.fittedSize }
      if view is UITableViewCell, givenSize == CGSize(width: 320, height: 44) {
        view.frame.size.width = room.width
        return view.systemLayoutSizeFitting(
          CGSize(width: room.width, height: 0), withHorizontalFittingPriority: .required,
          verticalFittingPriority: .fittingSizeLevel)
      }
      if givenSize.width > 0, givenSize.height > 0 { return givenSize }
      var size = view.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
      if size.width <= 0 || size.width > room.width {
        size = view.systemLayoutSizeFitting(
          CGSize(width: room.width, height: 0), withHorizontalFittingPriority: .required,
          verticalFittingPriority: .fittingSizeLevel)
      }
      if size.height <= 0 { size.height = view.sizeThatFits(room).height }
      return CGSize(
        width: size.width > 0 ? size.width : room.width, height: size.height > 0 ? size.height : room.height)
    }
    /// A represented view takes what it is offered, unless it hugs or resists with a high priority.
    func representedSize(for proposal: ProposedViewSize) -> CGSize {
      let natural = view._naturalSize(atWidth: 0)
      let fitted = proposal.width == nil || proposal.height == nil ? view.systemLayoutSizeFitting(.zero) : .zero
      func length(_ offer: CGFloat?, _ own: CGFloat, _ ideal: CGFloat, _ axis: NSLayoutConstraint.Axis) -> CGFloat {
        guard own >= 0 else { return offer ?? ideal }
        guard let offer else { return own }
        let priority =
          offer > own ? view.contentHuggingPriority(for: axis) : view.contentCompressionResistancePriority(for: axis)
        return priority >= .defaultHigh ? own : offer
      }
      let width = length(proposal.width, natural.width, fitted.width, .horizontal)
      let height =
        view is UITextView && width > 0 && width.isFinite ? view._naturalSize(atWidth: width).height : natural.height
      return CGSize(width: width, height: length(proposal.height, height, fitted.height, .vertical))
    }
    """
}
