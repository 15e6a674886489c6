import Catalog
import Edition
import JSON

/// A story's snapshots, as pictures that each come in several variants.
struct Variants {
  /// Each holds the renderings of one picture, which differ in their axes. The toolbar chooses among them.
  private(set) var pictures: [[Snapshot]] = []

  init(_ snapshots: [Snapshot]) {
    struct Slot: Hashable {
      let label: String?
      /// Snapshots with the same label and axes are different pictures, or the toolbar could never reach the later one.
      let repetition: Int
    }
    var repetitions: [Variant: Int] = [:]
    var positions: [Slot: Int] = [:]
    for snapshot in snapshots {
      let variant = Variant(name: "", axes: snapshot.variant.axes, label: snapshot.variant.label)
      let slot = Slot(label: variant.label, repetition: repetitions[variant, default: 0])
      repetitions[variant] = slot.repetition + 1
      let position = positions[slot] ?? pictures.count
      if position == pictures.count { pictures.append([]) }
      positions[slot] = position
      pictures[position].append(snapshot)
    }
  }

  /// Puts the settings of a variant in words, as in `Dark · iPhone 16`.
  static func title(of axes: [Variant.Axis: String]) -> String? {
    let words = Variant.Axis.allCases.compactMap { axis in
      axes[axis].map { (axis == .textSize ? "Text " : "") + axis.title(of: $0) }
    }
    return words.isEmpty ? nil : words.joined(separator: " · ")
  }

  /// Spells the settings of a variant as a page's address holds them: `appearance=dark&device=iPhone%2016`.
  static func query(_ axes: [Variant.Axis: String]) -> String {
    Variant.Axis.allCases.compactMap { axis in axes[axis].map { "\(axis.rawValue)=\($0.percentEncodedPath)" } }
      .joined(separator: "&")
  }
}

extension Variant.Axis {
  /// Spells one of the values of this axis as the reader sees it.
  func title(of value: String) -> String {
    switch self {
    case .appearance: value.prefix(1).uppercased() + value.dropFirst()
    case .textSize, .direction: value.uppercased()
    case .locale, .device, .os: value
    }
  }
}
