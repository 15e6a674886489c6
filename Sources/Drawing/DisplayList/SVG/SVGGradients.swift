/// The colours of a gradient, in order and within range.
struct ColourRamp {
  /// No eye tells more stops than this apart.
  private static let mostStops = 1024

  let stops: [Paint.Stop]

  init(_ given: [Paint.Stop]) {
    let sorted = given.prefix(Self.mostStops).map { Paint.Stop($0.colour, at: SVGText.share($0.location)) }
      .sorted { $0.location < $1.location }
    // SVG would fade through the hue of a clear stop, which is often black. So each side takes its neighbour's hue.
    stops = sorted.indices.flatMap { index -> [Paint.Stop] in
      guard sorted[index].colour.alpha <= 0 else { return [sorted[index]] }
      let neighbours = [sorted[max(0, index - 1)], sorted[min(sorted.count - 1, index + 1)]]
      return neighbours.map { Paint.Stop($0.colour.opacity(0), at: sorted[index].location) }
    }
  }

  var last: SolidColour { stops.last?.colour ?? .clear }

  var markup: String {
    stops.map { stop in
      let colour = SVGText.colour(stop.colour, as: "stop-color", opacity: "stop-opacity")
      return "<stop offset='\(SVGText.number(stop.location, places: 4))'\(colour)/>"
    }.joined()
  }

  func colour(at location: Double) -> SolidColour {
    guard let index = stops.firstIndex(where: { $0.location > location }) else { return last }
    guard index > 0 else { return stops[0].colour }
    let before = stops[index - 1]
    let after = stops[index]
    let share = (location - before.location) / (after.location - before.location)
    func mixed(_ channel: (SolidColour) -> Double) -> Double {
      channel(before.colour) * (1 - share) + channel(after.colour) * share
    }
    return SolidColour(red: mixed(\.red), green: mixed(\.green), blue: mixed(\.blue), alpha: mixed(\.alpha))
  }
}

extension SVGDefinitions {
  /// Writes the attributes that give a `fill` or a `stroke` its paint. An angular gradient needs `defineWedges`.
  mutating func attributes(for paint: Paint, as name: String) -> String {
    let id: String
    switch paint {
    case .colour(let colour):
      return SVGText.colour(colour, as: name, opacity: name + "-opacity")
    case .angular(let stops, _, _, _):
      return attributes(for: .colour(ColourRamp(stops).last), as: name)
    case .linear(let stops, let start, let end):
      guard start.distance(to: end) > 0.002 else { return attributes(for: .colour(ColourRamp(stops).last), as: name) }
      let from = " x1='\(SVGText.number(start.x))' y1='\(SVGText.number(start.y))'"
      let to = " x2='\(SVGText.number(end.x))' y2='\(SVGText.number(end.y))'"
      id = define("linearGradient", " gradientUnits='userSpaceOnUse'\(from)\(to)", content: ColourRamp(stops).markup)
    case .radial(let stops, let centre, let start, let end, let aspect):
      let radius = max(start, end)
      // Cairo gives up on a whole picture if one gradient overflows its fixed-point numbers.
      let isDrawable = (0.001...1000).contains(aspect) && centre.distance(to: .zero) < SVGText.largest
      guard radius > 0.002, isDrawable else { return attributes(for: .colour(ColourRamp(stops).last), as: name) }
      let moved = stops.map { Paint.Stop($0.colour, at: (start + (end - start) * $0.location) / radius) }
      let placement = SVGText.transform(Transform(d: aspect, tx: centre.x, ty: centre.y), as: "gradientTransform")
      let circle = " gradientUnits='userSpaceOnUse' cx='0' cy='0' r='\(SVGText.number(radius))'"
      id = define("radialGradient", circle + placement, content: ColourRamp(moved).markup)
    }
    return " \(name)='url(#\(id))'"
  }

  /// SVG has no angular gradient, so this defines a fan of wedges that covers the unit circle, from the x axis on.
  ///
  /// Past a sweep of less than a turn, each half of the gap has the colour of the nearer end.
  mutating func defineWedges(_ stops: [Paint.Stop], sweep: Double) -> String {
    let ramp = ColourRamp(stops)
    let count = 360
    let turn = 2 * Double.pi
    let span = abs(sweep)
    var wedges = ""
    for index in 0..<count {
      let middle = (Double(index) + 0.5) / Double(count) * turn
      var angle = sweep < 0 ? turn - middle : middle
      if span > turn { angle += ((span - angle) / turn).rounded(.down) * turn }
      let location = angle > (span + turn) / 2 && span < turn ? -1 : angle / span
      let corners = [index, index + 1].map { Point.zero.moved(by: 1.01, atAngle: Double($0) / Double(count) * turn) }
      let data = SVGText.numbers(corners.flatMap { [$0.x, $0.y] }, places: 4)
      wedges += "<path d='M0 0 \(data)'\(attributes(for: .colour(ramp.colour(at: location)), as: "fill"))/>"
    }
    // Smoothed edges would show as seams.
    return define("g", " shape-rendering='crispEdges'", content: wedges)
  }
}
