import Catalog
import JSON
import Site
import Workspace

extension Command {
  static let tokens = Command(
    name: "tokens",
    summary: "Print the colours, fonts, spacing and images, with their values",
    ownFlags: [.format, .appearance, .unused],
    examples: [
      ("tokens --unused", "List the tokens that nothing seems to use"),
      ("tokens --format w3c --appearance dark > dark.tokens.json", "Export them for design tools"),
    ]
  ) { arguments in
    let format = try arguments.choice(of: .format) ?? Format.text
    let appearance = try arguments.choice(of: .appearance) ?? DesignTokenExport.Appearance.light
    let workspace = try Workspace(root: arguments.folder, configurationFile: arguments.value(of: .config))
    let listing = DesignTokenListing(workspace.scan().edition.catalog)
    let tokens = arguments.has(.unused) ? listing.unused : listing.all
    switch format {
    case .json: try Console.print(bytes: listing.json(of: tokens).bytes)
    case .w3c: try Console.print(bytes: DesignTokenExport(tokens, in: appearance).json.bytes)
    case .text:
      let lines = tokens.map { Console.harmless("\($0.file):\($0.line): \($0.name): \($0.summary)") }
      if !lines.isEmpty { try Console.print(lines.joined(separator: "\n")) }
    }
    return .done
  }
}

private enum Format: String, CaseIterable {
  case text, json, w3c
}

extension Flag {
  fileprivate static let format = Flag(
    "--format", choices: Format.self, summary: "Print a list, the API's JSON or W3C design tokens")
  fileprivate static let appearance = Flag(
    "--appearance", choices: DesignTokenExport.Appearance.self, summary: "Give W3C colours in this appearance")
  fileprivate static let unused = Flag("--unused", summary: "Print only those of which no use is found")
}
