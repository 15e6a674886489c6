import Catalog
import Edition
import JSON

/// A story's snapshots, arranged for the variant switch.
struct Variants {
  /// Each holds the renderings of one picture, which differ in their axes. One of them shows at a time.
  private(set) var pictures: [[Snapshot]] = []
  /// The distinct settings of the axes.
  private(set) var settings: [[Variant.Axis: String]] = []

  init(_ snapshots: [Snapshot]) {
    struct Slot: Hashable {
      let label: String?
      /// Snapshots with the same label and axes are different pictures, or the switch could never reach the later one.
      let repetition: Int
    }
    var repetitions: [Variant: Int] = [:]
    var positions: [Slot: Int] = [:]
    var seen: Set<[Variant.Axis: String]> = []
    for snapshot in snapshots {
      let variant = Variant(name: "", axes: snapshot.variant.axes, label: snapshot.variant.label)
      let slot = Slot(label: variant.label, repetition: repetitions[variant, default: 0])
      repetitions[variant] = slot.repetition + 1
      let position = positions[slot] ?? pictures.count
      if position == pictures.count { pictures.append([]) }
      positions[slot] = position
      pictures[position].append(snapshot)
      if seen.insert(variant.axes).inserted { settings.append(variant.axes) }
    }
  }

  /// The switch's buttons, each named for what sets it apart. None when there is nothing to switch.
  var choices: [JSON] {
    guard pictures.contains(where: { $0.count > 1 }) else { return [] }
    let differing = Variant.Axis.allCases.filter { axis in Set(settings.map { $0[axis] }).count > 1 }
    return settings.enumerated().map { index, axes in
      ["name": Self.title(of: axes, on: differing) ?? "Default", "axes": Self.query(axes), "isChosen": index == 0]
    }
  }

  /// Such as `Dark · iPhone 16`.
  static func title(of axes: [Variant.Axis: String], on shown: [Variant.Axis] = Variant.Axis.allCases) -> String? {
    let words: [String] = shown.compactMap { axis in
      guard let value = axes[axis] else { return nil }
      return switch axis {
      case .appearance: value.prefix(1).uppercased() + value.dropFirst()
      case .textSize: "Text " + value.uppercased()
      case .direction: value.uppercased()
      case .locale, .device, .os: value
      }
    }
    return words.isEmpty ? nil : words.joined(separator: " · ")
  }

  /// The form that a page's address holds them in: `appearance=dark&device=iPhone%2016`.
  static func query(_ axes: [Variant.Axis: String]) -> String {
    Variant.Axis.allCases.compactMap { axis in axes[axis].map { "\(axis.rawValue)=\($0.percentEncodedPath)" } }
      .joined(separator: "&")
  }
}
