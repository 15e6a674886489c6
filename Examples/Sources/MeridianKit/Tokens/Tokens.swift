import SwiftUI

extension Color {
  /// Actions and selection.
  public static let brand = Color("Brand", bundle: .module)
  /// Something went as planned.
  public static let positive = Color("Positive", bundle: .module)
  /// Something needs attention soon.
  public static let caution = Color("Caution", bundle: .module)
  /// Something failed or cannot be undone.
  public static let critical = Color("Critical", bundle: .module)
  /// The background of cards.
  public static let surface = Color("Surface", bundle: .module)
}

/// Distances between views, on a four-point grid.
public enum Spacing {
  public static let tight: CGFloat = 4
  public static let small: CGFloat = 8
  public static let medium: CGFloat = 12
  public static let large: CGFloat = 16
}

/// Corner radii.
public enum Radius {
  public static let control: CGFloat = 14
  public static let card: CGFloat = 20
}
