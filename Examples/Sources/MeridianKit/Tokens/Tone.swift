import SwiftUI

/// What a colour means to the traveller.
public enum Tone: CaseIterable {
  /// Worth knowing, with nothing to do.
  case info
  /// Confirmed, paid or on time.
  case positive
  /// Delayed or running out.
  case caution
  /// Cancelled or failed.
  case critical

  var color: Color {
    switch self {
    case .info: .brand
    case .positive: .positive
    case .caution: .caution
    case .critical: .critical
    }
  }

  var symbol: String {
    switch self {
    case .info: "info.circle.fill"
    case .positive: "checkmark.circle.fill"
    case .caution: "clock.fill"
    case .critical: "exclamationmark.circle.fill"
    }
  }
}
