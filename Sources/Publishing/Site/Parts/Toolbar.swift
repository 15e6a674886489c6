import Catalog
import JSON
import PlainText

/// The data for `parts/toolbar`. It is nil when there is neither a picture nor the chance of a sketch.
///
/// It offers only what these stories were recorded in, so that no other component's images can change the page. Every
/// axis has a control all the same, hidden until the browser finds that the reader brought a choice from elsewhere,
/// or draws a sketch. Only a live site can draw a sketch at another width.
func toolbarModel(_ stories: [Story], of component: Component, isLive: Bool) -> JSON? {
  // The scenes of one file all come in the same settings.
  let wireframes = stories.first { $0.kind == .scene }?.wireframes ?? []
  let settings = stories.flatMap(\.snapshots).map(\.variant.axes) + wireframes.map(\.axes)
  let maySketch = component.needsPicture || stories.contains { component.sketchAddress(of: $0) != nil }
  guard !settings.isEmpty || maySketch else { return nil }
  let axes: [JSON] = Variant.Axis.allCases.map { axis in
    let recorded = Set(settings.map { $0[axis] })
    let values = axis.pair ?? axis.sorted(recorded.compactMap(\.self))
    let options: [JSON] = values.enumerated().map { index, value in
      ["value": value, "title": axis.title(of: value), "isFirst": index == 0]
    }
    return [
      "axis": axis.rawValue, "label": axis.label, "isPair": axis.pair != nil, "options": options,
      "isOffered": Set(recorded.map { $0 ?? axis.pair?.first }).count > 1,
    ]
  }
  return [
    "axes": axes, "maySketch": maySketch && isLive, "awaitsSketch": settings.isEmpty,
    "hasVariants": !wireframes.isEmpty
      || stories.contains { Variants($0.snapshots).pictures.count < $0.snapshots.count },
  ]
}

extension Variant.Axis {
  fileprivate var label: String {
    switch self {
    case .appearance: "Appearance"
    case .textSize: "Text"
    case .direction: "Direction"
    case .locale: "Locale"
    case .device: "Device"
    case .os: "OS"
    }
  }

  /// The values of an axis that has only two, the default first.
  fileprivate var pair: [String]? {
    switch self {
    case .appearance: ["light", "dark"]
    case .direction: ["ltr", "rtl"]
    case .textSize, .locale, .device, .os: nil
    }
  }

  fileprivate func sorted(_ values: [String]) -> [String] {
    self == .textSize ? Variant.textSizes.filter(values.contains) : values.sorted { $0.naturallyPrecedes($1) }
  }
}
