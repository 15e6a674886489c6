import Foundation
import JSON
import TestSupport
import Testing

@Suite struct DesignTokenRouteTests {
  private let source = """
    import SwiftUI
    extension Color {
        /// For <b>actions</b>.
        static let brand = Color(.purple60)
        static let faint = brand.opacity(0.5)
        static let remote: Color = Server.colour
    }
    extension Font { static let lead = Font.custom("Sans", size: 20, relativeTo: .title) }
    """
  private let repo: TemporaryRepository

  init() throws {
    repo = try TemporaryRepository([
      "App/Tokens.swift": source,
      "App/Card.swift": """
      import SwiftUI
      struct Card: View {
          var body: some View { Image("avatar-\\(number)").tint(.faint).font(.lead) }
      }
      #Preview { Card() }
      """,
      "App/Sans.ttf": font(named: "Sans"),
      "App/Assets.xcassets/Purple60.colorset/Contents.json": """
      {"colors": [
        {"color": {"components": {"red": "0x67", "green": "0x43", "blue": "0x99"}}},
        {"color": {"components": {"red": "0xAD", "green": "0x86", "blue": "0xE9"}},
         "appearances": [{"appearance": "luminosity", "value": "dark"}]}]}
      """,
      "App/Assets.xcassets/avatar-1.imageset/Contents.json": #"{"images": [{"filename": "a.png", "scale": "2x"}]}"#,
      "App/Assets.xcassets/avatar-1.imageset/a.png": drawing(),
    ])
  }

  @Test func theAPIGivesValuesAliasesAndUsers() throws {
    let tokens = try Client(repo).json("/api/v1/tokens").list("tokens")
    func token(_ name: String) throws -> JSON { try #require(tokens.first { $0["name"]?.string == name }) }
    let faint = try token("Color.faint")
    #expect(try ["kind", "file", "line"].map(faint.words) == ["color", "App/Tokens.swift", "5"])
    #expect(try faint.words("values") == ##"{"light":"#67439980","dark":"#AD86E980"}"##)
    #expect(try faint.words("aliases.dark") == #"["Color.brand","Purple60"]"#)
    #expect(try faint.words("users") == #"[{"file":"App/Card.swift","lines":[3]}]"#)
    #expect(try token("Color.brand").list("usedByTokens") == [faint.value("id")])
    #expect(try token("Color.remote").words("values") == "{}")
    #expect(try token("Color.remote").words("unknown").contains("Server"))
    #expect(try token("Font.lead").words("values.file") == "App/Sans.ttf")
    #expect(try token("avatar-1").words("values.scales") == "[2]")
  }

  @Test func aStaticSiteHasTheSameTokens() throws {
    try repo.export(to: "../site")
    #expect(try JSON.parsing(repo.bytes(of: "../site/api/v1/tokens.json")) == Client(repo).json("/api/v1/tokens"))
  }

  @Test func fontFilesStayOnThisMachineUnlessTheConfigurationPublishesThem() throws {
    let local = try Client(repo)
    let rule = try #require(try local.get("/tokens/fonts/all.css").text.firstMatch(of: /url\((.+?)\)/))
    let file = "/tokens/fonts/\(rule.1)"
    #expect(try local.get(file).status == 200)

    let shared = try Client(repo, allowedHosts: ["shelf.example"])
    #expect(try shared.get(file).status == 404)
    #expect(try shared.get("/tokens/type/").text.contains("its file is not published"))
    try repo.export(to: "../site")
    #expect(try repo.contents(of: "../site").keys.filter { $0.hasSuffix(".ttf") } == [])

    try repo.write("storyshelf.json", #"{"publishFonts": true}"#)
    #expect(try Client(repo, allowedHosts: ["shelf.example"]).get(file).status == 200)
  }

  @Test func aNewFontFileAndNewCodeForAnUnknownValueAreChanges() throws {
    try repo.commit()
    try repo.write("App/Sans.ttf", font(named: "Sans") + [0, 0, 0, 0])
    try repo.write("App/Tokens.swift", source.replacing("Server.colour", with: "Server.other"))
    #expect(try repo.diff().rows(of: "tokens", "name").sorted() == ["Color.remote", "Font.lead"])
  }
}

/// A TrueType file with one table, `name`, which holds only a PostScript name.
private func font(named name: String) -> [UInt8] {
  func fields(_ numbers: Int...) -> [UInt8] { numbers.flatMap { bigEndian($0, bytes: 2) } }
  let text = name.utf16.flatMap { fields(Int($0)) }
  let postScriptNameForWindows = fields(3, 1, 0x409, 6, text.count, 0)
  let table = fields(0, 1, 18) + postScriptNameForWindows + text
  let header = fields(1, 0, 1, 16, 0, 0)
  let directory = Array("name".utf8) + bigEndian(0) + bigEndian(28) + bigEndian(table.count)
  return header + directory + table
}
