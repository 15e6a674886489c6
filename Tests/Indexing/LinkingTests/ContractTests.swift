import Catalog
import Linking
import Testing

private let models = """
  import SwiftUI
  struct Page: Decodable { let rows: [Row] }
  struct Row: Decodable { let type: String; let data: AnyDecodable }
  struct AnyDecodable: Decodable { init(from decoder: Decoder) throws { if let a = try? decoder.unkeyedContainer() {} } }
  struct TitleModel: Decodable { let text: String }
  struct PhotoModel: Decodable { let taken: Date; @Lossy var tags: [String] }
  struct TitleView: View { let model: TitleModel }
  struct PhotoView: View { let model: PhotoModel }
  struct Fallback: View {}
  """

private func contract(_ mapping: String, models: String = models, configuration: String? = nil) throws -> Contract? {
  try catalog(["Models.swift": models, "Mapping.swift": mapping], configuration: configuration).contracts.first?.value
}

private func chain(ending: String) -> String {
  """
  func make(_ row: Row) throws -> AnyView {
    if row.type == "title" {
      let model: TitleModel = row.data.decode()
      return AnyView(TitleView(model: model))
    } else if row.type == "photo" || row.type == "image", let model = row.data.decode(PhotoModel.self) {
      return AnyView(PhotoView(model: model))
    }
    \(ending)
  }
  """
}

extension Contract {
  fileprivate var outline: [String] {
    entries.map { "\($0.type) \($0.dataKey ?? "-") \($0.model ?? "-") \($0.views.map(\.name).joined())" }
  }
}

struct ContractTests {
  @Test func aChainOfIfsIsAMapping() throws {
    let expected = [
      "title data TitleModel TitleView", "photo data PhotoModel PhotoView", "image data PhotoModel PhotoView",
    ]
    #expect(try contract(chain(ending: ""))?.outline == expected)
  }

  @Test func aDictionaryOfClosuresIsAMapping() throws {
    let mapping = """
      let makers: [String: (Row) -> AnyView] = [
        "title": { AnyView(TitleView(model: $0.data.decode(TitleModel.self))) },
        "photo": { row in let model: PhotoModel = row.data.decode(); return AnyView(PhotoView(model: model)) },
      ]
      """
    #expect(try contract(mapping)?.outline == ["title data TitleModel TitleView", "photo data PhotoModel PhotoView"])
  }

  @Test(arguments: [
    ("return AnyView(EmptyView())", Contract.Fallback.skips), ("return AnyView(Fallback())", .showsPlaceholder),
    ("throw Failure.unknown", .failsScreen), ("else { fatalError() }", .crashes),
  ])
  func whatFollowsTheMappingDecidesAboutUnknownTypes(ending: String, fallback: Contract.Fallback) throws {
    #expect(try contract(chain(ending: ending))?.fallback == fallback)
  }

  @Test func whatCannotBeReadIsPartial() throws {
    let found = try #require(try contract(chain(ending: "")))
    #expect(found.models.filter(\.isPartial).map(\.name) == ["PhotoModel"])
    #expect(found.model(named: "PhotoModel")?.fields.map(\.isRequired) == [true, false])
  }

  @Test func aViewThatSwitchesOnAStoredSettingIsNoContract() throws {
    let settings = """
      struct Card: Codable { enum Kind: String, Codable { case title, photo }; let type: Kind; let data: Int }
      struct Board: View { var body: some View { switch card.type { case .title: TitleView() case .photo: PhotoView() } } }
      """
    #expect(try contract(settings) == nil)
    #expect(try contract(settings, configuration: #"{"serverDriven": {"envelope": "Card"}}"#)?.entries.count == 2)
  }

  @Test func theConfigurationCanTurnItOffAndIsToldOfAWrongName() throws {
    #expect(try contract(chain(ending: ""), configuration: #"{"serverDriven": false}"#) == nil)
    #expect(
      try catalog(["A.swift": models], configuration: #"{"serverDriven": {"envelope": "Rwo"}}"#).rules == [
        "unused-configuration"
      ])
  }

  @Test func namesakeEnvelopesKeepTheirOwnTypesAtACostThatGrowsInStep() throws {
    func linker(modules: Int) throws -> Linker {
      let files = (0..<modules).flatMap { number in
        let mapping = chain(ending: "").replacing("\"title\"", with: "\"title\(number)\"")
        return [("Sources/Kit\(number)/Models.swift", models), ("Sources/Kit\(number)/Mapping.swift", mapping)]
      }
      return try Linker(Dictionary(uniqueKeysWithValues: files))
    }
    let few = try linker(modules: 20)
    let many = try linker(modules: 80)
    #expect(many.catalog.contracts.map(\.value.entries.count) == Array(repeating: 3, count: 80))
    #expect(few.work.contractLookUps > 0)
    #expect(many.work.contractLookUps <= 4 * few.work.contractLookUps)
  }

  @Test(arguments: [
    "struct Page: Decodable { let rows: [Row]; init(from decoder: Decoder) { keyedBy } }",
    "struct Page: Decodable { let rows: [Row]; let next: Chain<Row> }; struct Chain<T>: Decodable { let a: Chain<[T]>? }",
  ])
  func aHalfWrittenOrEndlessModelIsPartial(page: String) throws {
    let edited = models.replacing("struct Page: Decodable { let rows: [Row] }", with: page)
    let found = try #require(try contract(chain(ending: ""), models: edited))
    #expect(found.models.contains { $0.isPartial && $0.name != "PhotoModel" })
  }

  @Test func componentsThatNothingMapsAreListed() throws {
    let components = """
      protocol UIComponent { func render() -> AnyView }
      struct Title: UIComponent { func render() -> AnyView { AnyView(TitleView()) } }
      struct Photo: UIComponent { func render() -> AnyView { AnyView(PhotoView()) } }
      """
    let found = try #require(try contract(components))
    #expect(found.typeKey == nil && found.unmapped.flatMap(\.views).map(\.name) == ["TitleView", "PhotoView"])
  }
}
