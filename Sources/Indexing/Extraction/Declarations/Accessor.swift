import Catalog
import PlainText
import SwiftOutline

/// What developers type to apply a style or modifier: `.cardStyle()`, or the `.primary` of `.buttonStyle(.primary)`.
package struct Accessor: Sendable {
  package let name: String
  /// The ways in which code can call it.
  package let symbols: [Symbol]
  /// The names of types, among which is the style or modifier that it applies. Its body adds none to them if it does
  /// more than one call.
  package let makes: [String]
  package let isPublic: Bool
  package let line: Int
  package let doc: DocComment
  /// Its documentation, with its one call and signature.
  package let reference: Reference

  /// SwiftUI's style protocols, each with the modifier that applies it.
  package static let styleProtocols: [String: String] = {
    let views = [
      "Button", "Toggle", "Label", "TextField", "ProgressView", "GroupBox", "Menu", "Gauge", "LabeledContent",
      "DisclosureGroup", "ControlGroup", "Form", "DatePicker", "TextEditor", "Table", "NavigationSplitView",
    ]
    let styles = views.map { ("\($0)Style", "\($0.lowercasingFirst)Style") }
    return Dictionary(uniqueKeysWithValues: styles + [("PrimitiveButtonStyle", "buttonStyle")])
  }()
  static let styleModifiers = Set(styleProtocols.values)

  private static let extendedViews: Set = ["View", "Text", "Image", "Button", "Shape"]

  static func isStyleExtension(_ declaration: Declaration) -> Bool {
    declaration.kind == .extension && styleProtocols[declaration.name] != nil
  }

  static func isViewExtension(_ declaration: Declaration) -> Bool {
    declaration.kind == .extension
      && extendedViews.contains(declaration.name.removingPrefix("SwiftUI.") ?? declaration.name)
  }

  static func all(in file: SwiftFile) -> [Accessor] {
    file.declarations.compactMap { member in
      guard let parent = file.parent(of: member), parent.kind == .extension, !file.isPrivate(member) else { return nil }
      if isViewExtension(parent), member.kind == .function, file.yieldsView(member) {
        return Accessor(member, symbols: symbols(ofModifier: member, in: file), in: file) { ".\($0)" }
      }
      guard let modifier = styleProtocols[parent.name], member.modifiers.contains(.static) else { return nil }
      let symbols = [Symbol.style(modifier: modifier, member: member.name)]
      return Accessor(member, symbols: symbols, constraint: parent.whereClause, in: file) { ".\(modifier)(.\($0))" }
    }
  }

  /// One symbol for each label that a call can start with, as parameters with defaults may be left out.
  static func symbols(ofModifier function: Declaration, in file: SwiftFile) -> [Symbol] {
    let inputs = function.parameters.map { Input.parameters(at: $0, in: file.tokens) } ?? []
    let optional = inputs.prefix(while: \.mayBeLeftOut)
    var labels = inputs.prefix(optional.count + 1).map(\.label)
    // With only trailing closures left, a call has no label at all.
    if inputs.dropFirst(optional.count).allSatisfy(\.isClosure) { labels.append(nil) }
    return labels.map { .modifier(function.name, firstLabel: $0) }
  }

  /// - Parameters:
  ///   - constraint: The extension's `where Self == PrimaryStyle`.
  ///   - call: Turns the member's own call, such as `primary`, into what is typed: `.buttonStyle(.primary)`.
  private init(
    _ member: Declaration, symbols: [Symbol], constraint: Range<Int>? = nil, in file: SwiftFile,
    wrapping call: (String) -> String
  ) {
    let tokens = file.tokens
    name = member.name
    self.symbols = symbols
    let content = file.content(of: member) ?? 0..<0
    let isOneCall = tokens.topLevel(of: content).count { tokens[$0].kind == .openParen } <= 1
    isPublic = file.isPublic(member)
    let searched = [constraint, member.whereClause, isOneCall ? content : nil].compactMap { $0 }
    makes = searched.joined().filter { tokens.isCapitalised(at: $0) }.map { tokens.spelling(at: $0) }
    line = file.line(of: member)
    doc = file.doc(of: member)
    var reference = Reference(of: member, doc: doc, in: file)
    if member.kind == .function { reference.signatures = [Signature(member, in: file)] }
    reference.calls = [call(reference.signatures.first?.call(of: name) ?? name)]
    self.reference = reference
  }
}
