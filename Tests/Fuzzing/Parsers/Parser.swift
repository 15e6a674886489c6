import Catalog
import Checkouts
import Configuration
import Edition
import Extraction
import FileTree
import HTTP
import JSON
import Mustache
import Paths
import PlainText
import Search
import Site

/// Something of ours that reads untrusted bytes. A new parser joins `make fuzz` with an entry in `all`.
package struct Parser: Sendable, CustomStringConvertible {
  package let name: String
  /// Valid inputs for the fuzzer to start from.
  package let seeds: [[UInt8]]
  /// Whether the input was understood, which lets a test check that the seeds reach past the first error.
  package let run: @Sendable ([UInt8]) -> Bool

  package var description: String { name }

  init(_ name: String, seeds: [[UInt8]], run: @escaping @Sendable ([UInt8]) -> Bool) {
    self.name = name
    self.seeds = seeds
    self.run = run
  }

  init(_ name: String, seeds: [String], run: @escaping @Sendable ([UInt8]) -> Bool) {
    self.init(name, seeds: seeds.map { Array($0.utf8) }, run: run)
  }

  package static let all: [Parser] = [
    Parser("swift", seeds: [Seeds.view, Seeds.catalogs]) { publish(["Sources/Kit/Card.swift": $0]).hasStories },
    Parser("swift-tests", seeds: [Seeds.tests]) { publish(["Tests/CardTests.swift": $0]).hasStories },
    Parser("expressions", seeds: [DesignTokenSeeds.palette]) { bytes in
      publish(["Sources/Kit/Tokens.swift": bytes], images: []).orderedDesignTokens.contains {
        $0.summary.hasPrefix("#")
      }
    },
    Parser("program", seeds: [programSeed], run: runProgram),
    Parser("sketch", seeds: [sketchSeed], run: sketch),
    Parser("font", seeds: [DesignTokenSeeds.font]) { bytes in
      if case .resource(.font(let font)) = FileFacts(.resource(.font), path: RepoPath("A.ttf"), bytes: bytes) {
        font.names == ["Ab"]
      } else {
        false
      }
    },
    Parser("objective-c", seeds: [Seeds.objectiveC]) { publish(["Tests/CardTests.m": $0]).hasStories },
    Parser("componentkit", seeds: [ContractSeeds.componentKit]) {
      publish(["Kit/Badge.h": $0], images: []).components.count == 2
    },
    Parser("contract", seeds: [ContractSeeds.models]) { bytes in
      !publish(ContractSeeds.files(replacing: "Models.swift", with: bytes), images: []).contracts.isEmpty
    },
    Parser("payload", seeds: [ContractSeeds.payload]) { bytes in
      publish(ContractSeeds.files(replacing: "home.json", with: bytes), images: []).payloads.contains {
        $0.value.value.isValid
      }
    },
    Parser("storyboard", seeds: [InterfaceBuilderSeeds.storyboard, InterfaceBuilderSeeds.macXib]) { bytes in
      publish(InterfaceBuilderSeeds.files(replacing: "App/Base.lproj/Main.storyboard", with: bytes), images: [])
        .hasStories
    },
    Parser("objective-c-class", seeds: [InterfaceBuilderSeeds.objectiveC]) { bytes in
      publish(InterfaceBuilderSeeds.files(replacing: "App/Base.m", with: bytes), images: []).diagnostics.isEmpty
    },
    Parser("strings", seeds: [InterfaceBuilderSeeds.strings]) { bytes in
      publish(InterfaceBuilderSeeds.files(replacing: "App/de.lproj/Main.strings", with: bytes), images: []).languages
        == ["de"]
    },
    Parser("string-catalog", seeds: [InterfaceBuilderSeeds.stringCatalog]) { bytes in
      publish(InterfaceBuilderSeeds.files(replacing: "App/mul.lproj/Main.xcstrings", with: bytes), images: []).languages
        .contains("fr")
    },
    Parser("asset", seeds: [InterfaceBuilderSeeds.colourSet]) { bytes in
      publish(
        InterfaceBuilderSeeds.files(replacing: "App/A.xcassets/Brand.colorset/Contents.json", with: bytes), images: []
      )
      .diagnostics.isEmpty
    },
    Parser("manifest", seeds: [Seeds.manifest]) { claimsModules(.packageManifest, "Package.swift", $0) },
    Parser("xcode-project", seeds: [Seeds.project]) {
      claimsModules(.xcodeProject, "App.xcodeproj/project.pbxproj", $0)
    },
    Parser("manifest-program", seeds: [ManifestSeeds.program]) { claimsModules(.packageManifest, "Package.swift", $0) },
    Parser("json-project", seeds: [ManifestSeeds.jsonProject]) {
      claimsModules(.xcodeProject, "App.xcodeproj/project.xcproj", $0)
    },
    Parser("podspec", seeds: [ManifestSeeds.podspec]) { claimsModules(.podspec, "Kit.podspec", $0) },
    Parser("xcodegen", seeds: [ManifestSeeds.xcodeGen]) { namesModule("project.yml", $0) },
    Parser("tuist", seeds: [ManifestSeeds.tuist]) { namesModule("Project.swift", $0) },
    Parser("test-run", seeds: [ManifestSeeds.test]) { bytes in
      publish(["Tests/CardTests.swift": bytes], images: ["Tests/__Snapshots__/CardTests/BA.1.png"]).hasStories
    },
    Parser("markdown", seeds: [Seeds.markdown]) { bytes in
      publish(["Sources/Kit/Card.swift": Array(Seeds.view.utf8), "Sources/Kit/Card.md": bytes]).hasStories
    },
    Parser("image-name", seeds: Seeds.imagePaths) { bytes in
      let path = String(utf8: bytes).pieces(separatedBy: "/").joined(separator: "/") + ".png"
      let sources = [
        "Sources/Kit/Card.swift": Array(Seeds.view.utf8), "Tests/CardTests.swift": Array(Seeds.tests.utf8),
      ]
      return !publish(sources, images: [path]).images.isEmpty
    },
    Parser("image", seeds: Seeds.images, run: readImage),
    Parser("json", seeds: [Seeds.configuration]) { bytes in
      guard let value = try? JSONNode.parse(CleanText.bytes(from: bytes))?.json else { return false }
      precondition((try? JSONNode.parse(value.bytes)) != nil, "what was written cannot be read")
      return true
    },
    Parser("json-skimmer", seeds: [InterfaceBuilderSeeds.stringCatalog]) { bytes in
      guard JSONSkimmer.isSurelyValid(bytes) else { return false }
      precondition((try? JSONNode.parse(bytes, asFoundation: true)) != nil, "what was skimmed cannot be parsed")
      return true
    },
    Parser("configuration", seeds: [Seeds.configuration]) { bytes in
      guard let configuration = try? Configuration(parsing: bytes, file: RepoPath("storyshelf.json")) else {
        return false
      }
      return publish(["Sources/Kit/Card.swift": Array(Seeds.view.utf8)], configuration: configuration).hasStories
    },
    Parser("gitignore", seeds: ["# built\n/build/\n!keep\n**/[a-c]*.sw?ft\n[[:digit:]]\\ \n"]) { bytes in
      var path = "Sources/Kit/card.swift"
      return path.withUTF8 { IgnoreFile(bytes).ignores($0, isFolder: false) } != nil
    },
    Parser("git-index", seeds: [Seeds.gitIndex]) { bytes in
      GitIndex(bytes) { _ in Seeds.gitIndex }.entries.map(\.path) == ["A.swift"]
    },
    Parser("git-remote", seeds: ["git@github.com:team/app.git", "https://user:word@gitlab.com:443/a/b/c/"]) {
      SourceHost(remote: String(utf8: $0), revision: "main", folder: .root)?.url(of: RepoPath("A.swift"), line: 1)
        != nil
    },
    Parser("mustache", seeds: ["{{#a}}{{b.c}} {{{.}}}{{/a}}{{^d}}!{{/d}}{{! note }}\n  {{> part}}\n{{=< >=}}<&a>"]) {
      guard let template = try? Template(String(utf8: $0)), let part = try? Template("{{a}}\n") else { return false }
      return !template.render(["a": [1, 2], "b": ["c": "<"] as JSON], partials: ["part": part]).isEmpty
    },
    Parser("search", seeds: ["card", "CRAD dárk", "卡片 card"]) { bytes in
      !Sample.index.search(String(utf8: bytes), limit: 5, in: Sample.catalog).isEmpty || bytes.contains { $0 > 0x7F }
    },
    Parser("request", seeds: ["/components/card/?q=a+%C3%A9&limit=2", "http://localhost:6006/groups/kit/_2/"]) {
      bytes in
      let text = String(utf8: bytes)
      let request = Request(target: text, headers: ["Accept-Encoding", "Cookie"].map { ($0, text) }, body: bytes)
      _ = (request.form, request.acceptsGzip, request.cookies(named: "a"), HostCheck(allowing: []).allows(text))
      _ = try? ListQuery(.components, parameters: request.query)
      return Route(path: request.path.removingPrefix("/") ?? "", query: request.query) != nil
    },
  ]
}

private enum Sample {
  static let catalog = publish(["Sources/Kit/Card.swift": Array(Seeds.view.utf8)])
  static let index = SearchIndex()
}

private func claimsModules(_ kind: FileKind, _ path: String, _ bytes: [UInt8]) -> Bool {
  if case .modules(let claims, _) = FileFacts(kind, path: RepoPath(path), bytes: bytes) {
    !claims.isEmpty
  } else {
    false
  }
}

private func namesModule(_ manifest: String, _ bytes: [UInt8]) -> Bool {
  let catalog = publish([manifest: bytes, "Code/Card.swift": Array(Seeds.view.utf8)], images: [])
  return catalog.orderedComponents.contains { $0.group.first == "Kit" }
}

extension Catalog {
  fileprivate var languages: [String] {
    orderedComponents.flatMap(\.stories).first { $0.scene != nil }?.scene?.value.sceneResources.value.languages ?? []
  }

  fileprivate var hasStories: Bool {
    components.contains { !$0.value.value.holdsUnclaimedImages && !$0.value.value.stories.isEmpty }
  }
}
