import UIKit

/// A score out of five stars, for screens that are built with UIKit.
///
/// The stars follow Dynamic Type, and fill from the right in right-to-left languages.
public final class RatingView: UIView {
  /// How many of the five stars are filled.
  @IBInspectable public var stars: Int = 0 { didSet { update() } }

  /// The number of reviews behind the score. Zero hides it.
  @IBInspectable public var reviewCount: Int = 0 { didSet { update() } }

  private let starViews = (0..<5).map { _ in UIImageView(image: UIImage(systemName: "star.fill")) }
  private let label = UILabel()

  public override init(frame: CGRect) {
    super.init(frame: frame)
    install()
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    install()
  }

  private func install() {
    label.font = .preferredFont(forTextStyle: .body)
    label.adjustsFontForContentSizeCategory = true
    label.textColor = .secondaryLabel
    let row = UIStackView(arrangedSubviews: starViews + [label])
    row.spacing = Spacing.tight
    row.translatesAutoresizingMaskIntoConstraints = false
    addSubview(row)
    NSLayoutConstraint.activate([
      row.topAnchor.constraint(equalTo: layoutMarginsGuide.topAnchor),
      row.bottomAnchor.constraint(equalTo: layoutMarginsGuide.bottomAnchor),
      row.leadingAnchor.constraint(equalTo: layoutMarginsGuide.leadingAnchor),
      row.trailingAnchor.constraint(equalTo: layoutMarginsGuide.trailingAnchor),
    ])
    update()
  }

  private func update() {
    for (index, star) in starViews.enumerated() {
      star.preferredSymbolConfiguration = UIImage.SymbolConfiguration(textStyle: .title3)
      star.tintColor = index < stars ? .systemOrange : .systemFill
    }
    label.text = "\(reviewCount) reviews"
    label.isHidden = reviewCount == 0
  }
}
