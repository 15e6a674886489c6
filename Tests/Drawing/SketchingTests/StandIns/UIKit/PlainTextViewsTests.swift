import Testing

struct PlainTextViewsTests {
  @Test func aLabelShowsTheTextThatItsUpdateGivesIt() {
    let code =
      """
      struct Title: UIViewRepresentable {
        func makeUIView(context: Context) -> UILabel { UILabel() }
        func updateUIView(_ label: UILabel, context: Context) {
          label.text = "Orders"
          label.font = .systemFont(ofSize: 20, weight: .bold)
          label.textColor = .red
        }
      }
      """
    let story = "Title()"
    expectTexts(["Orders"], in: story, below: code)
  }

  @Test func aFieldShowsItsPlaceholderUntilItHasATextAndHidesASecret() {
    let code =
      """
      struct Field: UIViewRepresentable {
        let text: String
        func makeUIView(context: Context) -> UITextField {
          let field = UITextField(frame: .zero)
          field.placeholder = "Password"
          field.isSecureTextEntry = true
          field.borderStyle = .roundedRect
          field.delegate = context.coordinator
          field.setContentHuggingPriority(.defaultHigh, for: .vertical)
          return field
        }
        func updateUIView(_ field: UITextField, context: Context) { field.text = text }
      }
      """
    let story = #"VStack { Field(text: ""); Field(text: "abc") }"#
    expectTexts(["Password", "•••"], in: story, below: code)
  }

  @Test func aSubclassOfATextViewShowsItsAttributedText() {
    let code =
      """
      final class Page: UITextView {}
      struct Terms: UIViewRepresentable {
        func makeUIView(context: Context) -> Page {
          let page = Page()
          page.isScrollEnabled = false
          page.textContainerInset = .zero
          return page
        }
        func updateUIView(_ page: Page, context: Context) { page.attributedText = NSAttributedString(string: "Terms") }
      }
      """
    let story = "Terms()"
    expectTexts(["Terms"], in: story, below: code)
  }

  @Test func aTextViewSaysHowTallItsTextIs() {
    let code = """
      func lines(in width: CGFloat) -> Int {
        let view = UITextView()
        view.font = .systemFont(ofSize: 17)
        view.text = "Harbour lighthouse"
        return Int((view.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude)).height - 16) / 20)
      }
      """
    expectTexts(["1 2"], in: #"Text(verbatim: "\(lines(in: 300)) \(lines(in: 110))")"#, below: code)
  }
}
