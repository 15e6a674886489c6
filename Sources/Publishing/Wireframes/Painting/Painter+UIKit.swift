import Catalog
import InterfaceBuilder
import PlainText
import XML

extension Painter {
  /// Gives the shapes of a UIKit view, or nil for one that draws nothing of its own.
  func uiKitShapes(of box: Box) -> [Shape]? {
    let element = box.view.element
    let frame = box.frame
    return switch element.name {
    case "label": writing(box, in: frame, lines: lineLimit(ofLabel: element))
    case "textView": writing(box, in: frame.inset(x: 5, y: min(8, frame.height / 8)), lines: nil, isAtTop: true)
    case "textField": field(box)
    case "searchBar": searchField(box, in: frame.centring(width: frame.width - 16, height: min(36, frame.height)))
    case "button": button(box)
    case "imageView":
      image(
        element.imageName, of: element, in: frame, fit: Self.fits[box.view["contentMode"] ?? ""] ?? .shrink,
        tint: tint(of: box))
    case "tableView": table(box)
    case "tableViewCell": cell(box)
    case "switch": toggle(box, isOn: element.isOn("on"))
    case "slider": slider(box, at: element)
    case "progressView": progress(box, share: element.number("progress") ?? 0)
    case "activityIndicatorView": spinner(in: frame)
    case "segmentedControl":
      segments(box, of: element, key: "segmentTitles", chosen: element.number("selectedSegmentIndex"))
    case "stepper": segments(titled: ["−", "+"], chosen: nil, in: frame)
    case "pageControl": pageDots(box)
    case "navigationBar": navigationBar(element.items(of: "items").first, in: frame)
    case "toolbar", "tabBar": toolbar(element.items(of: "items"), in: frame)
    case "visualEffectView": [.box(frame, fill: Self.wash)]
    default: nil
    }
  }

  private static let fits: [String: Fit] = [
    "scaleToFill": .fill, "scaleAspectFit": .inside, "scaleAspectFill": .cover, "redraw": .fill, "center": .ownSize,
  ]

  /// A label has one line by default. A `numberOfLines` of 0 means no limit, which is nil here.
  private func lineLimit(ofLabel label: IBElement) -> Int? {
    guard let count = label.number("numberOfLines") else { return 1 }
    return count < 1 ? nil : Int(count)
  }

  /// Attributed text is drawn in the style of its first run.
  private func style(of holder: IBElement?) -> IBElement? {
    holder?.child(named: "attributedString")?.children.first?.child(named: "attributes")
  }

  /// Draws a view's own text, in its font, colour and alignment.
  private func writing(_ box: Box, in frame: Frame, lines: Int?, isAtTop: Bool = false) -> [Shape] {
    let view = box.view
    let run = style(of: box.view.element)
    return text(
      translated(view.element.shownText),
      StoredFont(run?.child(key: "NSFont") ?? view.child(key: "fontDescription")) ?? usualFont,
      colour(run?.child(key: "NSColor") ?? view.child(key: "textColor")) ?? system("label"), in: frame,
      anchor: anchor(run?.child(key: "NSParagraphStyle")?["alignment"] ?? view["textAlignment"]), lines: lines,
      isAtTop: isAtTop)
  }

  private func field(_ box: Box) -> [Shape] {
    let view = box.view
    let hasBorder = (view["borderStyle"] ?? "none") != "none"
    let inside = box.frame.inset(x: hasBorder ? 7 : 0, y: 0)
    let content =
      writing(box, in: inside, lines: 1).nonEmpty
      ?? text(
        translated(view.element.placeholderText), StoredFont(view.child(key: "fontDescription")) ?? usualFont,
        Self.note, in: inside, anchor: anchor(view["textAlignment"]))
    guard hasBorder else { return content }
    return [.box(box.frame, radius: view["borderStyle"] == "roundedRect" ? 5 : 0, stroke: Self.faint)] + content
  }

  private func button(_ box: Box) -> [Shape] {
    let view = box.view
    let element = box.view.element
    let frame = box.frame
    let state = element.normalState
    let configuration = element.configuration
    let run = style(of: configuration) ?? style(of: state)
    let isFilled = configuration?["style"] == "filled"
    let storedInk =
      run?.child(key: "NSColor") ?? configuration?.child(key: "baseForegroundColor") ?? state?.child(key: "titleColor")
    let storedFont =
      run?.child(key: "NSFont") ?? configuration?.child(key: "titleFontDescription")
      ?? view.child(key: "fontDescription")
    let usual = usualLook(ofButton: box)
    let ink = colour(storedInk) ?? usual.ink
    var shapes = image(state?["backgroundImage"], of: element, in: frame, fit: .fill, tint: ink)
    if let style = configuration?["style"], style != "plain" {
      shapes.append(
        .box(
          frame, radius: 6,
          fill: isFilled ? colour(configuration?.child(key: "baseBackgroundColor")) ?? tint(of: box) : Self.wash))
    }
    let alignment = view["contentHorizontalAlignment"] ?? "center"
    let content = labelled(
      translated(element.shownText), image: element.imageName, of: box,
      font: StoredFont(storedFont) ?? StoredFont(size: usual.fontSize), colour: ink,
      anchor: ["left": .start, "leading": .start, "right": .end, "trailing": .end][alignment] ?? .middle, in: frame,
      tintsAll: view["buttonType"] != nil)
    // A custom class gives a button its look in code, and its edge is all that the file can tell of that.
    if element.customClass != nil, !content.isEmpty { shapes.append(.box(frame, radius: 2, stroke: Self.faint)) }
    return shapes + content
  }

  /// Gives the colour and size of the title of a button that sets neither.
  private func usualLook(ofButton box: Box) -> (ink: RGBA, fontSize: Double) {
    if let configuration = box.view.element.configuration {
      return (configuration["style"] == "filled" ? Self.white : tint(of: box), 17)
    }
    let isSystemButton = box.view["buttonType"] != nil
    if isSystemButton { return (tint(of: box), 15) }
    return (visibleBackground(of: box) == nil ? Self.note : Self.white, 18)
  }

  private func table(_ box: Box) -> [Shape] {
    let element = box.view.element
    let frame = box.frame
    let isBare = element.isEmptyBox
    let isGrouped = element.isGroupedTable
    var shapes: [Shape] =
      isGrouped && colour(box.view.child(key: "backgroundColor")) == nil
      ? [.box(frame, fill: system("systemGroupedBackground"))] : []
    for section in element.items(of: "sections") {
      let cells = section.items(of: "cells").compactMap(\.frame)
      guard let first = cells.first, let last = cells.last else { continue }
      let left = frame.x + first.x + 20
      let width = first.width - 40
      let font = StoredFont(size: 13)
      let header = translated(ShownText(section.string("headerTitle"), of: section, at: "headerTitle"))
      let footer = translated(ShownText(section.string("footerTitle"), of: section, at: "footerTitle"))
      shapes += text(
        isGrouped ? header?.uppercased() : header, font, system("secondaryLabel"),
        in: Frame(x: left, y: frame.y + first.y - 26, width: width, height: 22))
      shapes += text(
        footer, font, system("secondaryLabel"),
        in: Frame(x: left, y: frame.y + last.maxY + 7, width: width, height: 32), lines: 2, isAtTop: true)
    }
    return shapes + (isBare ? blank(box) : [])
  }

  private func cell(_ box: Box) -> [Shape] {
    let element = box.view.element
    let frame = box.frame
    let table = element.ancestors.first { $0.isNamed("tableView") }
    let needsFill = table?.isGroupedTable == true && colour(box.view.child(key: "backgroundColor")) == nil
    var shapes: [Shape] = needsFill ? [.box(frame, fill: system("secondarySystemGroupedBackground"))] : []
    if let table, table["separatorStyle"] != nil, table["separatorStyle"] != "none" {
      shapes.append(
        .line(
          [(frame.x + 16, frame.maxY - 0.5), (frame.maxX, frame.maxY - 0.5)], stroke: system("separator"), width: 0.5))
    }
    let x = frame.maxX - 22
    let y = frame.midY
    switch element["accessoryType"] {
    case nil: break
    case "checkmark":
      shapes.append(.line([(x - 10, y), (x - 5, y + 6), (x + 4, y - 7)], stroke: tint(of: box), width: 2))
    case "disclosureIndicator":
      shapes.append(
        .line([(x - 3, y - 5.5), (x + 2.5, y), (x - 3, y + 5.5)], stroke: system("tertiaryLabel"), width: 2))
    default:
      shapes.append(
        .box(Frame(x: x - 16, y: y - 10, width: 20, height: 20), radius: 10, stroke: tint(of: box), width: 1.5))
    }
    return shapes + (element.isEmptyBox && !box.showsXib && !shapes.isEmpty ? blank(box) : [])
  }

  private func pageDots(_ box: Box) -> [Shape] {
    let count = Int(min(12, max(1, box.view.element.number("numberOfPages") ?? 1)))
    return (0..<count).map { page in
      let x = box.frame.midX + (Double(page) - Double(count) / 2) * 16 + 4
      return .box(
        Frame(x: x, y: box.frame.midY - 4, width: 8, height: 8), radius: 4, fill: page == 0 ? Self.note : Self.faint)
    }
  }
}

extension IBElement {
  /// The ending fits both `grouped` and `insetGrouped`.
  fileprivate var isGroupedTable: Bool { self["style"]?.ends(with: "rouped") == true }
}
