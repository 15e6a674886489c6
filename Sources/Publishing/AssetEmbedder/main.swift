// Writes the Swift source that holds the assets. Run by the EmbedAssets plugin.
//
// Each file becomes one base64 string literal: the compiler takes minutes over array literals of the same size.
import Foundation

/// Empties each line that holds only a comment. Those make a fifth of a page's weight. All other lines keep their numbers.
func withoutComments(_ code: String) -> String {
  code.replacing(#/(?m)^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)$/#) { $0.output.filter(\.isNewline) }
}

func embed(_ paths: [String], from root: URL, into output: URL) throws {
  let entries = try paths.map { path in
    var contents = try Data(contentsOf: root.appendingPathComponent(path))
    if path.hasPrefix("Public/"), path.hasSuffix(".js") || path.hasSuffix(".css") {
      contents = Data(withoutComments(String(decoding: contents, as: UTF8.self)).utf8)
    }
    return "  (\(path.debugDescription), \"\(contents.base64EncodedString())\"),\n"
  }
  let source = "let embeddedFiles: [(path: String, base64: StaticString)] = [\n\(entries.joined())]\n"
  try Data(source.utf8).write(to: output, options: .atomic)
}

func fail(_ message: String) -> Never {
  FileHandle.standardError.write(Data("error: \(message)\n".utf8))
  exit(1)
}

let arguments = CommandLine.arguments
guard arguments.count >= 3 else { fail("usage: AssetEmbedder OUTPUT ROOT [PATH]...") }
do {
  try embed(Array(arguments[3...]), from: URL(fileURLWithPath: arguments[2]), into: URL(fileURLWithPath: arguments[1]))
} catch {
  fail("cannot embed the assets: \(error)")
}
