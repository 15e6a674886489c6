import Catalog
import Contracts
import Linking
import Paths
import Testing

private let page = "struct Page: Decodable { let tiles: [Tile] }"
private let note = "struct Note: Decodable { let bodyText: String }"
private let envelope = """
  enum Tile: Decodable {
    case note(Note), score(Score)
    enum CodingKeys: CodingKey { case type, data }
    init(from decoder: Decoder) throws {
      let container = try decoder.container(keyedBy: CodingKeys.self)
      let type = try container.decode(String.self, forKey: .type)
      switch type {
      case "note": self = .note(try container.decode(Note.self, forKey: .data))
      case "score": self = .score(try container.decode(Score.self, forKey: .data))
      default: throw Unknown()
      }
    }
  }
  struct Score: Decodable { let points: Int }
  struct NoteView: View { let model: Note }
  struct ScoreView: View { let model: Score }
  """

/// Reads a screen of one tile under the contract of an app that is made of these files.
private func payload(_ data: String, type: String = "note", in files: String...) throws -> Payload {
  let named = files.enumerated().map { ("File\($0).swift", "import SwiftUI\n" + $1) }
  let contract = try #require(try catalog(Dictionary(uniqueKeysWithValues: named)).contracts.first?.value)
  let screen = #"{"tiles": [{"type": "\#(type)", "data": \#(data)}]}"#
  return PayloadText(Array(screen.utf8)).payload(as: .screen, under: contract)
}

/// A `Note` whose `init(from:)` has a container `c` with the keys `a` and `b`, and then this code.
private func handWrittenNote(_ code: String) -> String {
  """
  struct Note: Decodable {
    enum CodingKeys: CodingKey { case a, b }
    init(from decoder: Decoder) throws {
      let c = try decoder.container(keyedBy: CodingKeys.self)
      \(code)
    }
  }
  """
}

private let readA = "c.decode(Int.self, forKey: .a)"

struct ContractVerdictTests {
  @Test(arguments: [
    "a = try c.decodeIfPresent(Int.self, forKey: .b) ?? \(readA)",
    "a = try c.decodeIfPresent(Int.self, forKey: .b)\n ?? \(readA)",
    "a = isNew ? try \(readA) : 0",
    "a = isNew ? 0 :\n try \(readA)",
    "a = try isNew && \(readA) > 0",
    "if isOld { a = 0; return }\n a = try \(readA)",
    "guard isNew else { return }\n a = try \(readA)",
    "if isNew, try \(readA) > 0 { a = 1 }",
    "if isOld { a = 0 } else if try \(readA) > 0 { a = 1 }",
    "a = orZero(try \(readA))",
    "list?.append(try \(readA))",
    "#if DEBUG\n a = try \(readA)\n #endif",
  ])
  func aKeyThatMayNotBeReadIsNotKnownToBeRequired(code: String) throws {
    #expect(try payload("{}", in: page, envelope, handWrittenNote(code)).verdict == .notKnown)
  }

  @Test(arguments: [
    "a = try check(\(readA))",
    "a = try \(readA).checked()",
    "a = try \(readA).checked",
    "a = try Positive(\(readA))",
    "a = try Positive(from: \(readA))",
    "a = try \(readA)\n try validate()",
    "a = try \(readA)\n _ = try validity",
    "a = try \(readA)\n assert(a > 0)",
    "a = try [\(readA)].map(check)",
    "a = names[try \(readA)]",
    "a = try 1 / \(readA)",
    "a = Level(rawValue: try \(readA))!",
  ])
  func codeThatMayRefuseAValueIsNotKnownToAcceptIt(code: String) throws {
    #expect(try payload(#"{"a": 0}"#, in: page, envelope, handWrittenNote(code)).verdict == .notKnown)
  }

  @Test(arguments: [
    "a = try \(readA)",
    "let value: Int? = try \(readA)\n self.a = value ?? -1",
    "b = try c.decodeIfPresent([Int].self, forKey: .b) ?? []\n a = try \(readA)",
    "b = (try? c.decode(Int.self, forKey: .b)) ?? 0; a = Wrapper(value: try \(readA))",
    "self.init(b: try c.decodeIfPresent(Int.self, forKey: .b) ?? 0, a: try \(readA))",
    "a = try Level(rawValue: \(readA)) ?? .unknown",
  ])
  func codeThatIsUnderstoodHasASureVerdict(code: String) throws {
    let verdicts = try [#"{"a": 1}"#, "{}"].map { try payload($0, in: page, envelope, handWrittenNote(code)).verdict }
    #expect(verdicts == [.valid, .invalid])
  }

  @Test(arguments: [
    (".map { try $0.result.get() }", Payload.Verdict.notKnown), (".compactMap { try? $0.result.get() }", .valid),
  ])
  func aListIsLossyOnlyIfNothingThrowsItsFailuresAgain(ending: String, verdict: Payload.Verdict) throws {
    let page = """
      struct Page: Decodable {
        enum CodingKeys: CodingKey { case tiles }
        init(from decoder: Decoder) throws {
          let container = try decoder.container(keyedBy: CodingKeys.self)
          tiles = try container.decode([Attempt<Tile>].self, forKey: .tiles)\(ending)
        }
      }
      struct Attempt<T: Decodable>: Decodable { init(from decoder: Decoder) { result = Result { try T(from: decoder) } } }
      """
    #expect(try payload("{}", in: page, envelope, note).verdict == verdict)
  }

  @Test(arguments: [
    ("enum Level: String, Decodable { case low }", "", Payload.Verdict.invalid),
    ("enum Level: String, Decodable { case low\n init(rawValue: String) { self = .low } }", "", .notKnown),
    ("enum Level: String, Decodable { case low }", "extension Level { init(rawValue: String) {} }", .notKnown),
    ("enum Level: String, Decodable { case low\n #if DEBUG\n case high\n #endif\n }", "", .notKnown),
    ("enum Level: String, Decodable, FromAPackage { case low }", "", .notKnown),
    (
      "enum Level: String, Decodable { case low }", "extension RawRepresentable { init(from d: Decoder) {} }", .notKnown
    ),
    ("enum Level: String, Decodable { case low }", lenientInitialiser(ending: " ?? .low"), .valid),
    ("enum Level: String, Decodable { case low }", lenientInitialiser(ending: "!"), .notKnown),
  ])
  func anEnumRefusesOtherValuesOnlyIfItsCasesAloneDecide(level: String, more: String, verdict: Payload.Verdict) throws {
    let note = "struct Note: Decodable { let level: Level }"
    #expect(try payload(#"{"level": "zzz"}"#, in: page, envelope, note, level, more).verdict == verdict)
  }

  @Test(arguments: [
    ("struct Note: Decodable {\n #if DEBUG\n let a: Int\n #endif\n }", Payload.Verdict.notKnown),
    ("#if DEBUG\n struct Note: Decodable { let a: Int }\n #else\n struct Note: Decodable {}\n #endif", .notKnown),
    ("#if os(iOS)\n struct Note: Decodable { let a: Int }\n #endif", .invalid),
    ("class Note: FromAPackage, Decodable { let a: Int }", .notKnown),
    (handWrittenNote("a = try \(readA)").replacing("keyedBy: CodingKeys", with: "keyedBy: Elsewhere"), .notKnown),
  ])
  func aFieldIsRequiredOnlyIfItIsSurelyDecodedUnderThatKey(note: String, verdict: Payload.Verdict) throws {
    #expect(try payload("{}", in: page, envelope, note).verdict == verdict)
  }

  @Test func aGenericOverloadMayDecodeAnyField() throws {
    let overload = """
      extension KeyedDecodingContainer {
        func decode<T: Defaulting>(_ type: T.Type, forKey key: Key) throws -> T { T.fallback }
      }
      """
    #expect(try payload("{}", in: page, envelope, note, overload).verdict == .notKnown)
  }

  @Test(arguments: [
    ("switch type {", "if isOld { return }\n switch type {", "note"),
    ("switch type {", "if isOld { return }\n switch type {", "map"),
    ("forKey: .type)", "forKey: .type).lowercased()", "NOTE"),
    (#"case "note":"#, #"case "note" where isNew:"#, "note"),
    (#"case "note":"#, #"case "note": if isOld { return };"#, "note"),
    ("default: throw Unknown()", "default: if isStrict { throw Unknown() }", "map"),
    ("default: throw Unknown()", "default: try report(type)", "map"),
  ])
  func aMappingThatIsNotUnderstoodDecidesNothing(old: String, new: String, type: String) throws {
    #expect(try payload("{}", type: type, in: page, envelope, note).verdict == .invalid)
    #expect(try payload("{}", type: type, in: page, envelope.replacing(old, with: new), note).verdict == .notKnown)
  }

  @Test(arguments: [("try .note(", Payload.Verdict.valid), ("try check(", .notKnown)])
  func aBranchMayMakeACaseButCallNoHelper(call: String, verdict: Payload.Verdict) throws {
    let edited = envelope.replacing(".note(try ", with: call)
    #expect(try payload(#"{"bodyText": ""}"#, in: page, edited, note).verdict == verdict)
  }

  @Test(arguments: [
    ("JSONDecoder(snake: true)", "extension JSONDecoder { convenience init(snake: Bool) { \(converts) } }"),
    ("JSONDecoder(fromAPackage: true)", ""),
    ("JSONDecoder.fromAPackage", ""),
    ("JSONDecoder().configured()", ""),
    ("APIDecoder()", "class APIDecoder: JSONDecoder { override init() { \(converts) } }"),
    ("shared", "let shared = JSONDecoder()\n func prepare(_ any: JSONDecoder) { any.\(converts) }"),
  ])
  func aDecoderThatOtherCodeSetsUpMayConvertKeys(decoder: String, more: String) throws {
    let client = "func load(_ data: Data) throws -> Page { try \(decoder).decode(Page.self, from: data) }"
    #expect(try payload(#"{"body_text": ""}"#, in: page, envelope, note, client, more).verdict == .notKnown)
    #expect(try payload(#"{"bodyText": ""}"#, in: page, envelope, note, client, more).verdict == .valid)
  }

  @Test func namesakeEnvelopesInPlainFoldersKeepTheirOwnModelsAndPayloads() throws {
    var files: [String: String] = [:]
    for number in 0..<40 {
      files["App\(number)/Tile.swift"] = "import SwiftUI\n" + envelope
      files["App\(number)/Page.swift"] = page + "\nstruct Note: Decodable { let field\(number): Int }"
      files["App\(number)/home.json"] = #"{"tiles": [{"type": "note", "data": {"field\#(number)": 1}}]}"#
    }
    let found = try catalog(files)
    #expect(found.payloadFiles.count == 40)
    #expect(found.payloads.values.allSatisfy { $0.value.verdict == .valid })
    #expect(found.contracts.contracts(near: RepoPath("App20/home.json"), withAnyOf: ["note", "tiles"]).count == 16)
  }
}

private let converts = "keyDecodingStrategy = .convertFromSnakeCase"

private func lenientInitialiser(ending: String) -> String {
  """
  extension Level {
    init(from decoder: Decoder) throws {
      self = Level(rawValue: try decoder.singleValueContainer().decode(RawValue.self))\(ending)
    }
  }
  """
}
