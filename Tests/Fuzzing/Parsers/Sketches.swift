import Catalog
import Configuration
import Extraction
import Linking
import Paths
import Sketching
import SwiftUIBindings

let sketchSeed = """
  struct Card: View {
    var title = "A", count = 2
    @State var isOn = true
    var body: some View {
      NavigationStack { List { Section("S") { ForEach(0..<count, id: \\.self) { Text("\\($0) \\(title)").lineLimit(2) } } } }
      HStack(spacing: 4) { Toggle("T", isOn: $isOn); Spacer(); Slider(value: .constant(1), in: 0...2); Image(.logo).resizable() }
        .padding(.horizontal, 8).frame(maxWidth: 300).background(LinearGradient(colors: [.red], startPoint: .top, endPoint: .bottom))
      if Outside.flag { Button("Go") {}.buttonStyle(Plain()) } else { Circle().trim(from: 0, to: 0.5).stroke(lineWidth: 2) }
      Text(String(format: "%1$d %.2f", [1, 2].reduce(0) { $0 + $1 }, 0.5)).font(.system(size: 9)).opacity(0.5)
    }
  }
  struct Plain: ButtonStyle { func makeBody(configuration: Configuration) -> some View { configuration.label.bold() } }
  #Preview { Card(count: 3).environment(\\.dynamicTypeSize, .xLarge) }
  """

/// Whether the file's first story is drawn.
@Sendable func sketch(_ bytes: [UInt8]) -> Bool {
  let path = RepoPath("Card.swift")
  let linker = Linker(configuration: Configuration())
  linker.apply([path: FileKind(path).map { FileFacts($0, path: path, bytes: bytes) }])
  let repository = linker.frozen
  guard let source = repository.source(at: path), let code = source.code(ofStoryAt: 0) else { return false }
  let conditions = Conditions(Sketch.Options(), for: code, system: .iOS26)
  let drawn = Sketcher(sources: repository.makeSources(), resources: NoResources())
    .sketch(code, in: source.file, of: "Card", under: conditions, inputs: ["title": "B"])
  return drawn.refusal == nil
}
