open class UIHostingController<Content: View>: UIViewController {
  public init(rootView: Content) {
    super.init(nibName: nil, bundle: nil)
    let host = HostingView()
    host.content = rootView
    view = host
  }

  public required init?(coder: NSCoder) { nil }

  public func sizeThatFits(in size: CGSize) -> CGSize { size }
}

private final class HostingView: UIView {
  var content: (any View)?

  override var standInDrawing: [String] { content?.standInDrawing ?? [] }
}

public struct ProposedViewSize {
  public var width: CGFloat?
}

public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
  public let environment = EnvironmentValues()
}

public protocol UIViewRepresentable: StandInPrimitive {
  associatedtype UIViewType: UIView

  func makeUIView(context: UIViewRepresentableContext<Self>) -> UIViewType
  func updateUIView(_ uiView: UIViewType, context: UIViewRepresentableContext<Self>)
  func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: UIViewRepresentableContext<Self>)
    -> CGSize?
}

extension UIViewRepresentable {
  public var standInParts: [Any] { makeUIView(context: .init()).standInDrawing }
}

public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {}

public protocol UIViewControllerRepresentable: StandInPrimitive {
  associatedtype UIViewControllerType: UIViewController

  func makeUIViewController(context: UIViewControllerRepresentableContext<Self>) -> UIViewControllerType
  func updateUIViewController(
    _ uiViewController: UIViewControllerType, context: UIViewControllerRepresentableContext<Self>)
}

extension UIViewControllerRepresentable {
  public var standInParts: [Any] { makeUIViewController(context: .init()).view.standInDrawing }
}
