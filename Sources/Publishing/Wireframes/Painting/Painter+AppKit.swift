import Catalog
import InterfaceBuilder
import PlainText
import XML

extension Painter {
  /// Gives the shapes of an AppKit view, or nil for one that draws nothing of its own.
  func appKitShapes(of box: Box) -> [Shape]? {
    let element = box.view.element
    let frame = box.frame
    let cell = element.cell ?? element
    return switch element.name {
    case "textField", "secureTextField", "tokenField", "comboBox": field(box, cell)
    case "searchField": searchField(box, in: frame)
    case "textView":
      text(
        translated(element.shownText), usualFont, system("text"), in: frame.inset(x: 5, y: 0), lines: nil, isAtTop: true
      )
    case "button": button(box, cell)
    case "popUpButton": popUp(box, cell)
    case "imageView":
      image(
        element.imageName, of: element, in: frame,
        fit: cell["imageScaling"] == "proportionallyUpOrDown" ? .inside : .shrink, tint: Self.note)
    case "box": groupBox(box)
    case "scrollView": element["borderType"] == "none" ? nil : [.box(frame, stroke: Self.faint)]
    case "tableHeaderView": tableHeader(box)
    case "tabView": tabs(box)
    case "switch": toggle(box, isOn: element["state"] == "on")
    case "slider": slider(box, at: cell)
    case "progressIndicator": element["style"] == "spinning" ? spinner(in: frame) : progress(box, share: 0)
    case "segmentedControl": segments(box, of: cell)
    case "colorWell":
      [.box(frame.inset(x: 3, y: 3), radius: 4, fill: colour(element.child(key: "color")), stroke: Self.faint)]
    case "stepper": [bezel(frame.inset(x: 3, y: 3))]
    default: nil
    }
  }

  private func bezel(_ frame: Frame, fill: RGBA? = nil) -> Shape {
    .box(frame, radius: 5, fill: fill ?? system("control"), stroke: Self.faint, width: 0.5)
  }

  private func font(of cell: IBElement) -> StoredFont { StoredFont(cell.child(key: "font")) ?? usualFont }

  private func field(_ box: Box, _ cell: IBElement) -> [Shape] {
    let element = box.view.element
    let isBezelled = cell["borderStyle"] != nil
    let title = translated(element.shownText)
    let ink = title == nil ? Self.note : colour(cell.child(key: "textColor")) ?? system("label")
    let wraps = cell["lineBreakMode"] == nil && !cell.isOn("usesSingleLineMode")
    return (isBezelled ? [.box(box.frame, fill: system("textBackground"), stroke: Self.faint)] : [])
      + text(
        title ?? translated(element.placeholderText), font(of: cell), ink,
        in: box.frame.inset(x: isBezelled ? 4 : 2, y: isBezelled ? 3 : 0),
        anchor: anchor(cell["alignment"]), lines: wraps ? nil : 1, isAtTop: true)
  }

  private func button(_ box: Box, _ cell: IBElement) -> [Shape] {
    let element = box.view.element
    let frame = box.frame
    let type = cell["type"]
    let title = cell["imagePosition"] == "only" ? nil : translated(element.shownText)
    if type == "check" || type == "radio" { return choiceButton(title, cell, in: frame) }
    // Until macOS 26, a push button's frame holds room for its shadow.
    let face = type == "push" && frame.height > 26 ? frame.centring(width: frame.width - 12, height: 21) : frame
    let isDefault = cell.string("keyEquivalent") == "\r"
    let fill = isDefault ? system("controlAccent") : nil
    let border = cell["borderStyle"] == nil ? [] : [bezel(face, fill: fill)]
    let content = labelled(
      type == "help" ? "?" : title, image: element.imageName, of: box, font: font(of: cell),
      colour: isDefault ? Self.white : system("label"),
      anchor: anchor(cell["alignment"] ?? "center"), in: face.inset(x: 2, y: 0))
    return border + content
  }

  /// Draws a checkbox or a radio button.
  private func choiceButton(_ title: String?, _ cell: IBElement, in frame: Frame) -> [Shape] {
    let isRadio = cell["type"] == "radio"
    let isOn = cell["state"] == "on"
    let mark = Frame(x: frame.x + 2, y: frame.midY - 7, width: 14, height: 14)
    let fill = system(isOn ? "controlAccent" : "control")
    var shapes: [Shape] = [.box(mark, radius: isRadio ? 7 : 3, fill: fill, stroke: Self.faint, width: 0.5)]
    if isOn, isRadio {
      shapes.append(.box(mark.inset(x: 4, y: 4), radius: 3, fill: Self.white))
    } else if isOn {
      let tick = [(mark.x + 3.5, mark.midY), (mark.x + 6, mark.maxY - 4), (mark.maxX - 3.5, mark.y + 4)]
      shapes.append(.line(tick, stroke: Self.white, width: 1.75))
    }
    let titleFrame = Frame(x: frame.x + 22, y: frame.y, width: frame.width - 22, height: frame.height)
    return shapes + text(title, font(of: cell), system("label"), in: titleFrame, lines: nil)
  }

  private func popUp(_ box: Box, _ cell: IBElement) -> [Shape] {
    let face = box.frame.centring(width: box.frame.width - 6, height: min(21, box.frame.height))
    let x = face.maxX - 10
    let y = face.midY
    let title = translated(cell.object(at: "selectedItem")?.shownText ?? box.view.element.shownText)
    let chevron = Shape.line([(x - 3, y - 1.5), (x, y + 1.5), (x + 3, y - 1.5)], stroke: system("label"), width: 1.5)
    let titleFrame = Frame(x: face.x + 8, y: face.y, width: face.width - 28, height: face.height)
    return [bezel(face), chevron] + text(title, font(of: cell), system("label"), in: titleFrame)
  }

  /// Draws an `NSBox`, which is a separator, a plain rectangle or a titled group.
  private func groupBox(_ box: Box) -> [Shape] {
    let element = box.view.element
    let frame = box.frame
    switch element["boxType"] {
    case "separator":
      let isHorizontal = frame.width > frame.height
      let rule =
        isHorizontal ? frame.centring(width: frame.width, height: 1) : frame.centring(width: 1, height: frame.height)
      return [.box(rule, fill: system("separator"))]
    case "custom":
      let border = element["borderType"] == "none" ? nil : colour(element.child(key: "borderColor"))
      return [
        .box(
          frame, radius: max(0, element.number("cornerRadius") ?? 0), fill: colour(element.child(key: "fillColor")),
          stroke: border)
      ]
    default:
      let title = element["titlePosition"] == "noTitle" ? nil : translated(element.shownText)
      let top = title == nil ? 0.0 : 16
      let body = Frame(x: frame.x, y: frame.y + top, width: frame.width, height: frame.height - top)
      let backdrop: [Shape] = element.isOn("transparent") ? [] : [.box(body, radius: 5, fill: Self.wash)]
      return backdrop + text(title, StoredFont(size: 11), system("label"), in: frame.inset(x: 8, y: 0), isAtTop: true)
    }
  }

  private func tableHeader(_ box: Box) -> [Shape] {
    let table = box.view.element.owner?.child(key: "contentView")?.items(of: "subviews").first
    let gap = table?.child(key: "intercellSpacing")?.number("width") ?? 3
    var left = box.frame.x
    var shapes = [Shape.box(box.frame, fill: system("controlBackground"), stroke: Self.wash)]
    for column in table?.items(of: "tableColumns") ?? [] where !column.isOn("hidden") {
      let place = Frame(x: left, y: box.frame.y, width: (column.number("width") ?? 0) + gap, height: box.frame.height)
      shapes += text(
        translated(column.shownText), StoredFont(size: 11), system("headerText"),
        in: place.intersection(box.frame).inset(x: 6, y: 0))
      left = place.maxX
    }
    return shapes
  }

  private func tabs(_ box: Box) -> [Shape]? {
    let element = box.view.element
    let frame = box.frame
    guard element["type"]?.begins(with: "noTabs") != true else { return nil }
    let titles = element.items(of: "tabViewItems").map { translated($0.shownText) ?? "" }
    let width = min(frame.width, Double(titles.count) * 100)
    return [.box(frame.inset(x: 7, y: 12), radius: 5, fill: Self.wash)]
      + segments(
        titled: titles, chosen: 0, in: Frame(x: frame.midX - width / 2, y: frame.y + 2, width: width, height: 22))
  }
}
