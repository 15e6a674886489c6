import Catalog
import PlainText
import SwiftOutline
import SwiftProgram

/// Writes the statements of a story for a component that has none.
struct SampleStory {
  private static let sampleText = "Text(\"Sample text\")"

  /// The modifier that applies each kind of style, and the views to show it on.
  private static let styled: KeyValuePairs<String, (modifier: String, views: [String])> = [
    "ButtonStyle": ("buttonStyle", buttons), "PrimitiveButtonStyle": ("buttonStyle", buttons),
    "ToggleStyle": (
      "toggleStyle", ["Toggle(\"On\", isOn: .constant(true))", "Toggle(\"Off\", isOn: .constant(false))"]
    ),
    "LabelStyle": ("labelStyle", ["Label(\"Label\", systemImage: \"star\")"]),
    "TextFieldStyle": ("textFieldStyle", ["TextField(\"Name\", text: .constant(\"Sample text\"))"]),
    "ProgressViewStyle": ("progressViewStyle", ["ProgressView(\"Progress\", value: 0.6)"]),
    "GaugeStyle": ("gaugeStyle", ["Gauge(value: 0.6) { Text(\"Gauge\") }"]),
    "GroupBoxStyle": ("groupBoxStyle", ["GroupBox(\"Title\") { \(sampleText) }"]),
    "LabeledContentStyle": ("labeledContentStyle", ["LabeledContent(\"Label\", value: \"Value\")"]),
    "DisclosureGroupStyle": ("disclosureGroupStyle", ["DisclosureGroup(\"Title\") { \(sampleText) }"]),
    "MenuStyle": ("menuStyle", ["Menu(\"Menu\") { Button(\"Button\") {} }"]),
  ]
  private static let buttons = ["Button(\"Button\") {}", "Button(\"Disabled\") {}.disabled(true)"]
  /// A cell or another view of UIKit is mostly empty until a method of such a name has filled it.
  private static let fillingWords: Set = ["configure", "update", "setup", "set", "bind", "populate", "apply"]

  private let component: Component
  private let file: SourceFile
  private let program: Program
  private let conformers: (String) -> [String]

  init(of component: Component, in file: SourceFile, _ program: Program, conformers: @escaping (String) -> [String]) {
    self.component = component
    self.file = file
    self.program = program
    self.conformers = conformers
  }

  var preview: String? { code(following: nil, in: file).map { "#Preview {\n\($0.text.indented)\n}" } }

  /// - Parameter place: The file in which the code is to stand.
  func code(following call: WrittenCall?, in place: SourceFile) -> SampleCode? {
    let name = SourceFile.lastName(ofExtended: component.name).prefix { $0 != "(" }
    let namesakes = file.outline.declarations.indices.filter {
      file.outline.declarations[$0].name == name && file.outline.declarations[$0].kind != .extension
    }
    let onLine = namesakes.last { file.outline.lines(of: file.outline.declarations[$0]).contains(component.line) }
    guard let index = onLine ?? namesakes.first else { return nil }
    let writer = SampleWriter(program, writingIn: place, conformers: conformers)
    guard file.outline.declarations[index].kind != .function else {
      return program.member(at: index, of: file).map { onSample("\(writer.call(".\(name)", of: $0))") }
    }
    guard let type = program.container(at: index, of: file)?.nominal,
      let made = writer.instance(of: type, following: call)
    else { return nil }
    switch component.reference.role {
    case .modifier: return onSample(".modifier(\(made))" + environment(of: type, writer))
    case .style: return style(made, of: type)
    default:
      return component.kind == .uikit
        ? filled(made, of: type, writer) : SampleCode(made + environment(of: type, writer))
    }
  }

  private func onSample(_ modifier: String) -> SampleCode {
    SampleCode("\(Self.sampleText)\n\((modifier + "\n.padding()").indented)")
  }

  private func style(_ made: String, of type: Nominal) -> SampleCode? {
    let protocols = program.supertypes(of: type).protocols.map(\.name)
    guard let (modifier, views) = Self.styled.first(where: { protocols.contains($0.key) })?.value else { return nil }
    return SampleCode(
      "VStack(spacing: 16) {\n\(views.joined(separator: "\n").indented)\n}\n.\(modifier)(\(made))\n.padding()")
  }

  /// The modifiers that give a view the objects that it takes from its environment.
  private func environment(of type: Nominal, _ writer: SampleWriter) -> String {
    program.membersInBody(of: type).compactMap { property -> String? in
      let head = property.declaration.tokens.lowerBound..<property.declaration.keyword
      let readsObject = property.hasAttribute("Environment") && !file.tokens.positions(of: "self", in: head).isEmpty
      guard property.kind == .variable, readsObject || property.hasAttribute("EnvironmentObject") else { return nil }
      let object = writer.namedValue(of: program.signature(of: property).result.unwrapped, for: property.name)
      return "\n" + ".\(readsObject ? "environment" : "environmentObject")(\(object))".indented
    }.joined()
  }

  private func filled(_ made: String, of type: Nominal, _ writer: SampleWriter) -> SampleCode {
    let declarations = file.outline.declarations
    let methods = declarations.indices.filter { index in
      let declaration = declarations[index]
      guard declaration.kind == .function, let parent = declaration.parent.map({ declarations[$0] }) else {
        return false
      }
      let isHidden =
        declaration.modifiers.contains(.private) || parent.kind == .extension && parent.modifiers.contains(.private)
      return parent.name == type.dottedName && !isHidden && !declaration.modifiers.contains(.static)
        && !declaration.modifiers.contains(.override)
        && Self.fillingWords.contains(declaration.name.lowercaseWords.first ?? "")
    }
    let filler = methods.compactMap { program.member(at: $0, of: file) }
      .first { !program.signature(of: $0).parameters.isEmpty && !$0.effects.isAsync }
    guard let filler, component.reference.role == .view else { return SampleCode(made) }
    return SampleCode("let view = \(made)\n\(writer.call("view." + filler.name, of: filler))\nreturn view")
  }
}

/// Swift in which a value that could not be made up is one of Xcode's blanks, such as `<#Session#>`.
struct SampleCode {
  let text: String

  init(_ text: String) { self.text = text }

  static func blank(for type: String) -> String {
    "<#\(type.filter { $0.isLetter || $0.isNumber }.nonEmpty ?? "value")#>"
  }

  static func hasBlank(_ text: String) -> Bool { text.contains(text: "<#") }

  /// Words a clause about a blank's made-up name as one about its type.
  func explaining(_ clause: String) -> String {
    text.matches(of: /<#(\w+)#>/).reduce(clause) { clause, blank in
      clause.replacing(
        "`sample\(blank.1)` is not in the repository or in the interpreter's library",
        with: "no sample `\(blank.1)` can be made")
    }
  }

  /// Each blank becomes a name that nothing declares, which the interpreter takes for an unknown value.
  var runnable: String { text.replacing(/<#(\w+)#>/) { "sample\($0.1)" } }
}
