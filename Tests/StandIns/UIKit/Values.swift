import Foundation

public enum UIUserInterfaceStyle: Sendable { case unspecified, light, dark }

public enum UISemanticContentAttribute: Sendable { case unspecified, forceRightToLeft }

public enum UILayoutPriority: Sendable { case required, fittingSizeLevel }

public enum UIColor: Sendable {
  case secondaryLabel, systemOrange, systemFill, tertiarySystemFill, systemGroupedBackground
}

public struct UIFont: Sendable {
  public enum TextStyle: Sendable { case body, title3 }

  public static func preferredFont(forTextStyle style: TextStyle) -> UIFont { UIFont() }
}

public final class UIImage: Sendable {
  public struct SymbolConfiguration {
    public init(textStyle: UIFont.TextStyle) {}
  }

  public init?(systemName: String) {}
}

@MainActor public final class NSLayoutAnchor {
  public func constraint(equalTo anchor: NSLayoutAnchor) -> NSLayoutConstraint { NSLayoutConstraint() }
}

@MainActor public final class NSLayoutConstraint {
  public static func activate(_ constraints: [NSLayoutConstraint]) {}
}
