import Interpreter
import Markdown

/// The ways to make an `AttributedString` from Markdown and from string tables.
enum AttributedMarkdown {
  /// A run's text, its `InlinePresentationIntent` and its link.
  private static let runs = "[(String, UInt, String?)]"

  static let tables = [
    LibraryTable(
      "extension AttributedString", module: "Foundation",
      [
        .source(members),
        .native("static func _read(markdown: String, keepsWhitespace: Bool, hasBlocks: Bool) -> \(runs)") { call in
          let source = try call[0].asString
          try call.budget.charge(100 + 4 * source.utf8.count)
          let paragraphs = try call[1].asBool ? [source] : paragraphs(of: source, hasBlocks: call[2].asBool)
          return .array(paragraphs.flatMap(InlineMarkdown.runs).map { value(of: $0.text, $0.style) })
        },
        .native("static func _read(_ resource: LocalizedStringResource, near file: String) -> \(runs)") { call in
          let text = try LocalisedText(resource: call[0], near: call[1].asString, in: call.interpreter)
          return .array(try text.styledPieces.map { value(of: try LocalisedText(pieces: [$0.piece]).string, $0.style) })
        },
      ])
  ]

  private static let members = """
    struct MarkdownParsingOptions {
      enum InterpretedSyntax { case full, inlineOnly, inlineOnlyPreservingWhitespace }
      enum FailurePolicy { case throwError, returnPartiallyParsedIfPossible }
      var allowsExtendedAttributes: Bool
      var interpretedSyntax: InterpretedSyntax
      var failurePolicy: FailurePolicy
      var languageCode: String?
      init(
        allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
        failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
      ) {
        self.allowsExtendedAttributes = allowsExtendedAttributes
        self.interpretedSyntax = interpretedSyntax
        self.failurePolicy = failurePolicy
        self.languageCode = languageCode
      }
    }
    init(_read runs: \(runs)) {
      self.init()
      for (text, intent, link) in runs {
        var attributes = AttributeContainer()
        if intent != 0 { attributes.inlinePresentationIntent = InlinePresentationIntent(rawValue: intent) }
        if let link { attributes.link = URL(string: link) }
        _runs.append(_Run(text: text, attributes: attributes))
      }
    }
    init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil) throws {
      let syntax = options.interpretedSyntax
      self.init(
        _read: Self._read(
          markdown: markdown, keepsWhitespace: syntax == .inlineOnlyPreservingWhitespace, hasBlocks: syntax == .full))
    }
    init(
      localized key: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
      comment: StaticString? = nil, _file: String = #file
    ) {
      var resource = LocalizedStringResource(key, table: table, _file: _file)
      resource._look(in: bundle)
      self.init(localized: resource)
    }
    @_disfavoredOverload init(localized resource: LocalizedStringResource, _file: String = #file) {
      self.init(_read: Self._read(resource, near: _file))
    }
    """

  /// Foundation joins the lines of a paragraph with spaces. It puts nothing between blocks, and drops their marks.
  private static func paragraphs(of source: String, hasBlocks: Bool) -> [String] {
    var paragraphs: [String] = []
    var isOpen = false
    for line in source.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
      var words = line.split(separator: " ")
      let mark = hasBlocks ? words.first.flatMap { isBlockMark($0) ? $0 : nil } : nil
      if mark != nil { words.removeFirst() }
      let text = words.joined(separator: " ")
      if isOpen, mark == nil, !words.isEmpty {
        paragraphs[paragraphs.count - 1] += " " + text
      } else if !words.isEmpty {
        paragraphs.append(text)
      }
      isOpen = !words.isEmpty ? mark?.first != "#" : isOpen && !hasBlocks
    }
    return paragraphs
  }

  private static func isBlockMark(_ word: Substring) -> Bool {
    let isNumber = word.count > 1 && word.last == "." && word.dropLast().allSatisfy(\.isNumber)
    return isNumber || ["-", "*", "+", ">"].contains(word) || word.allSatisfy { $0 == "#" }
  }

  private static func value(of text: String, _ style: InlineMarkdown.Style) -> Value {
    .fields(.string(text), .int(style.presentationIntent), .optional(style.link.map(Value.string)))
  }
}

extension InlineMarkdown.Style {
  /// The raw value of Foundation's `InlinePresentationIntent`.
  var presentationIntent: Int {
    get {
      let flags = [(isEmphasised, 1), (isStrong, 2), (isCode, 4), (isStruckThrough, 32)]
      return flags.reduce(0) { $1.0 ? $0 | $1.1 : $0 }
    }
    set {
      isEmphasised = newValue & 1 != 0
      isStrong = newValue & 2 != 0
      isCode = newValue & 4 != 0
      isStruckThrough = newValue & 32 != 0
    }
  }
}
