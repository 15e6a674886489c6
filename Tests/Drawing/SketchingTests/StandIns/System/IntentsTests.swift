import Testing

struct IntentsTests {
  private static let span =
    """
    enum Span: String, AppEnum {
      case day, week
      static let typeDisplayRepresentation: TypeDisplayRepresentation = "Span"
      static let caseDisplayRepresentations: [Span: DisplayRepresentation] = [
        .day: "Day", .week: DisplayRepresentation(title: "Week", image: .init(systemName: "star")),
      ]
    }
    """

  private static let choice =
    """
    struct Choice: WidgetConfigurationIntent {
      static let title: LocalizedStringResource = "Choice"
      @Parameter(title: "Span", default: .week) var span: Span
      @Parameter(title: "Name") var name: String?
    }
    """

  @Test func theCasesOfAnAppEnumHaveTitles() {
    let code = Self.span
    let story = "ForEach(Span.allCases, id: \\.self) { Text($0.localizedStringResource) }"
    expectTexts(["Day", "Week"], in: story, below: code)
  }

  @Test func aParameterHasItsDefaultOrElseIsNil() {
    let code =
      """
      \(Self.span)
      \(Self.choice)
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
      \(Self.span)
      \(Self.choice)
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
