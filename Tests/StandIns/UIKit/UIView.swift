@_exported import Foundation

@MainActor open class UIView {
  public class var layoutFittingCompressedSize: CGSize { .zero }

  open var frame: CGRect
  open var isHidden = false
  open var tintColor: UIColor?
  open var translatesAutoresizingMaskIntoConstraints = true
  open var semanticContentAttribute = UISemanticContentAttribute.unspecified
  open private(set) var subviews: [UIView] = []

  public init(frame: CGRect) { self.frame = frame }
  public convenience init() { self.init(frame: .zero) }
  public required init?(coder: NSCoder) { nil }

  open var layoutMarginsGuide: UIView { self }
  open var topAnchor: NSLayoutAnchor { NSLayoutAnchor() }
  open var bottomAnchor: NSLayoutAnchor { NSLayoutAnchor() }
  open var leadingAnchor: NSLayoutAnchor { NSLayoutAnchor() }
  open var trailingAnchor: NSLayoutAnchor { NSLayoutAnchor() }

  open func addSubview(_ view: UIView) { subviews.append(view) }
  open func layoutIfNeeded() {}
  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize { frame.size }
  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority: UILayoutPriority, verticalFittingPriority: UILayoutPriority
  ) -> CGSize { frame.size }

  open var standInDrawing: [String] { ["\(type(of: self))"] + subviews.flatMap(\.standInDrawing) }
}

open class UIWindow: UIView {
  open var rootViewController: UIViewController?
}

open class UIButton: UIView {}

open class UITextField: UIView {
  open var text: String?
}

open class UILabel: UIView {
  open var text: String?
  open var font: UIFont?
  open var textColor: UIColor?
  open var adjustsFontForContentSizeCategory = false

  open override var standInDrawing: [String] { [text ?? ""] }
}

open class UIImageView: UIView {
  open var preferredSymbolConfiguration: UIImage.SymbolConfiguration?

  public convenience init(image: UIImage?) { self.init(frame: .zero) }
}

open class UIStackView: UIView {
  open var spacing: CGFloat = 0

  public convenience init(arrangedSubviews: [UIView]) {
    self.init(frame: .zero)
    arrangedSubviews.forEach(addSubview)
  }
}

@MainActor open class UIViewController {
  open lazy var view = UIView()
  open var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified

  public init(nibName: String?, bundle: Bundle?) {}
  public convenience init() { self.init(nibName: nil, bundle: nil) }
  public required init?(coder: NSCoder) { nil }

  open func performSegue(withIdentifier identifier: String, sender: Any?) {}
}
