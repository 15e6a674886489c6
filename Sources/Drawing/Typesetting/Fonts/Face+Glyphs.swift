import CHarfBuzz
import DisplayList

extension Face {
  func outline(ofGlyph id: UInt32) -> Glyph.Form? {
    var path = Path()
    withUnsafeMutablePointer(to: &path) { shim_draw_glyph(font, id, Pen.shared.functions, $0) }
    return path.elements.isEmpty ? nil : .outline(path)
  }

  /// Gives the bitmap of a coloured glyph.
  func picture(ofGlyph id: UInt32, key: String) -> Glyph.Form? {
    let blob = hb_ot_color_glyph_reference_png(font, id)
    defer { hb_blob_destroy(blob) }
    var count: UInt32 = 0
    var extents = hb_glyph_extents_t()
    guard let start = hb_blob_get_data(blob, &count), count > 0, hb_font_get_glyph_extents(font, id, &extents) != 0
    else { return nil }
    let bytes = [UInt8](UnsafeRawBufferPointer(start: start, count: Int(count)))
    let rect = Rect(
      x: Self.ems(extents.x_bearing), y: -Self.ems(extents.y_bearing), width: Self.ems(extents.width),
      height: -Self.ems(extents.height))
    return .picture(Picture(key: key, format: .png, bytes: bytes, size: rect.size), rect)
  }
}

/// The callbacks through which HarfBuzz draws into a `Path`. It is `@unchecked Sendable` because they are immutable.
private struct Pen: @unchecked Sendable {
  static let shared = Pen()

  let functions = hb_draw_funcs_create()

  private init() {
    let move: hb_draw_move_to_func_t = { _, path, _, x, y, _ in add(.move(point(x, y)), to: path) }
    let line: hb_draw_line_to_func_t = { _, path, _, x, y, _ in add(.line(point(x, y)), to: path) }
    let quadCurve: hb_draw_quadratic_to_func_t = { _, path, _, controlX, controlY, x, y, _ in
      add(.quadCurve(point(x, y), control: point(controlX, controlY)), to: path)
    }
    let curve: hb_draw_cubic_to_func_t = { _, path, _, x1, y1, x2, y2, x, y, _ in
      add(.curve(point(x, y), control1: point(x1, y1), control2: point(x2, y2)), to: path)
    }
    let close: hb_draw_close_path_func_t = { _, path, _, _ in add(.close, to: path) }
    hb_draw_funcs_set_move_to_func(functions, move, nil, nil)
    hb_draw_funcs_set_line_to_func(functions, line, nil, nil)
    hb_draw_funcs_set_quadratic_to_func(functions, quadCurve, nil, nil)
    hb_draw_funcs_set_cubic_to_func(functions, curve, nil, nil)
    hb_draw_funcs_set_close_path_func(functions, close, nil, nil)
    hb_draw_funcs_make_immutable(functions)
  }
}

/// A font's y axis points up, and a path's points down.
private func point(_ x: Float, _ y: Float) -> Point {
  Point(x: Double(x) / Face.unitsPerEm, y: -Double(y) / Face.unitsPerEm)
}

private func add(_ element: Path.Element, to path: UnsafeMutableRawPointer?) {
  path?.assumingMemoryBound(to: Path.self).pointee.elements.append(element)
}
