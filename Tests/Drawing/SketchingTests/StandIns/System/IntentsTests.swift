import Testing

struct IntentsTests {
  @Test func theCasesOfAnAppEnumHaveTitles() {
    let code =
      """
      enum Span: String, AppEnum {
        case day, week
        static let typeDisplayRepresentation: TypeDisplayRepresentation = "Span"
        static let caseDisplayRepresentations: [Span: DisplayRepresentation] = [
          .day: "Day", .week: DisplayRepresentation(title: "Week", image: .init(systemName: "star")),
        ]
      }
      """
    let story = "ForEach(Span.allCases, id: \\.self) { Text($0.localizedStringResource) }"
    expectTexts(["Day", "Week"], in: story, below: code)
  }

  @Test func aParameterHasItsDefaultOrElseIsNil() {
    let code =
      """
      enum Span: String, AppEnum {
        case day, week
        static let typeDisplayRepresentation: TypeDisplayRepresentation = "Span"
        static let caseDisplayRepresentations: [Span: DisplayRepresentation] = [
          .day: "Day", .week: DisplayRepresentation(title: "Week", image: .init(systemName: "star")),
        ]
      }
      struct Choice: WidgetConfigurationIntent {
        static let title: LocalizedStringResource = "Choice"
        @Parameter(title: "Span", default: .week) var span: Span
        @Parameter(title: "Name") var name: String?
      }
      """
    let story =
      """
      Text(Choice().span.rawValue)
      Text(Choice().name ?? "None")
      """
    expectTexts(["week", "None"], in: story, below: code)
  }

  @Test func aParameterOfAConstantIntentCanBeSet() {
    let code =
      """
      enum Span: String, AppEnum {
        case day, week
        static let typeDisplayRepresentation: TypeDisplayRepresentation = "Span"
        static let caseDisplayRepresentations: [Span: DisplayRepresentation] = [
          .day: "Day", .week: DisplayRepresentation(title: "Week", image: .init(systemName: "star")),
        ]
      }
      struct Choice: WidgetConfigurationIntent {
        static let title: LocalizedStringResource = "Choice"
        @Parameter(title: "Span", default: .week) var span: Span
        @Parameter(title: "Name") var name: String?
      }
      """
    let story =
      """
      let choice = Choice()
      let _ = choice.name = "Ada"
      Text(choice.name ?? "None")
      """
    expectTexts(["Ada"], in: story, below: code)
  }
}
