import PlainText

/// Builds the tree of nodes from a template's tags and the text between them.
struct TemplateParser {
  /// The limit is far above what a person writes, and low enough that rendering and freeing the tree cannot exhaust a
  /// stack.
  static let maximumSectionDepth = 64

  private let source: [UInt8]
  private var scanner: TagScanner
  private var nodes: [TemplateNode] = []
  private var openSections: [(tag: Tag, siblings: [TemplateNode])] = []

  static func nodes(in source: [UInt8]) throws(TemplateError) -> [TemplateNode] {
    var parser = TemplateParser(source: source, scanner: TagScanner(source))
    return try parser.parse()
  }

  private init(source: [UInt8], scanner: TagScanner) {
    self.source = source
    self.scanner = scanner
  }

  private mutating func parse() throws(TemplateError) -> [TemplateNode] {
    var position = 0
    while let tag = try scanner.next() {
      let taken = tag.standaloneLine ?? tag.range
      addText(position..<taken.lowerBound, lineContinues: tag.standaloneLine == nil)
      try add(tag)
      position = taken.upperBound
    }
    addText(position..<source.count, lineContinues: false)
    if let tag = openSections.last?.tag {
      throw error(at: tag, "section \"\(tag.name)\" is never closed; add {{/\(tag.name)}}")
    }
    return nodes
  }

  /// With `lineContinues` an inline tag follows, so a line that starts at the very end of the text is indented too.
  private mutating func addText(_ range: Range<Int>, lineContinues: Bool) {
    let lineStarts = (range.lowerBound..<range.upperBound + (lineContinues ? 1 : 0))
      .filter { $0 == 0 || source[$0 - 1] == UInt8(ascii: "\n") }
      .map { $0 - range.lowerBound }
    if !range.isEmpty || !lineStarts.isEmpty { nodes.append(.text(Array(source[range]), lineStarts: lineStarts)) }
  }

  private mutating func add(_ tag: Tag) throws(TemplateError) {
    switch tag.kind {
    case .escaped, .raw:
      nodes.append(.variable(path: tag.name.pieces(separatedBy: "."), isEscaped: tag.kind == .escaped))
    case .section, .invertedSection:
      guard openSections.count < Self.maximumSectionDepth else {
        throw error(at: tag, "sections nest more than \(Self.maximumSectionDepth) deep; flatten the data")
      }
      openSections.append((tag, nodes))
      nodes = []
    case .end:
      try closeSection(with: tag)
    case .partial:
      let indent = tag.standaloneLine.map { Array(source[$0.lowerBound..<tag.range.lowerBound]) }
      nodes.append(.partial(name: tag.name, indent: indent))
    case .comment, .delimiters:
      break
    }
  }

  private mutating func closeSection(with tag: Tag) throws(TemplateError) {
    guard let (opening, siblings) = openSections.popLast() else {
      throw error(at: tag, "{{/\(tag.name)}} closes no section; remove it or add {{#\(tag.name)}}")
    }
    guard opening.name == tag.name else {
      throw error(at: tag, "found {{/\(tag.name)}} while \"\(opening.name)\" is open; add {{/\(opening.name)}} first")
    }
    let path = tag.name.pieces(separatedBy: ".")
    nodes = siblings + [.section(path: path, isInverted: opening.kind == .invertedSection, children: nodes)]
  }

  private func error(at tag: Tag, _ message: String) -> TemplateError {
    scanner.error(at: tag.range.lowerBound, message)
  }
}
