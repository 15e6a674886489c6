import Testing

struct PlainViewsTests {
  @Test func aSpinnerThatARepresentableStartsIsDrawn() {
    let code =
      """
      struct Spinner: UIViewRepresentable {
        func makeUIView(context: Context) -> UIActivityIndicatorView { UIActivityIndicatorView(style: .large) }
        func updateUIView(_ view: UIActivityIndicatorView, context: Context) { view.startAnimating() }
      }
      """
    let story = #"VStack { Spinner(); Text("Loading") }"#
    expectTexts(["Loading"], in: story, below: code)
  }

  @Test func aSwitchKeepsItsOwnSize() {
    let code =
      """
      struct Switch: UIViewRepresentable {
        final class Coordinator: NSObject { @objc func changed(_ sender: UISwitch) {} }
        func makeCoordinator() -> Coordinator { Coordinator() }
        func makeUIView(context: Context) -> UISwitch {
          let view = UISwitch()
          view.addTarget(context.coordinator, action: #selector(Coordinator.changed(_:)), for: .valueChanged)
          return view
        }
        func updateUIView(_ view: UISwitch, context: Context) { view.setOn(true, animated: false) }
      }
      """
    let story = #"Switch().overlay { GeometryReader { Text($0.size.height < 40 ? "small" : "large") } }"#
    expectTexts(["small"], in: story, below: code)
  }

  @Test func anImageViewThatDoesNotResistTakesTheSizeThatItIsOffered() {
    let code =
      """
      struct Picture: UIViewRepresentable {
        func makeUIView(context: Context) -> UIImageView {
          let view = UIImageView(image: UIImage(systemName: "star"))
          view.contentMode = .scaleAspectFit
          view.layer.cornerRadius = 2
          view.layer.borderWidth = 1
          view.layer.borderColor = UIColor.red.cgColor
          view.setContentCompressionResistancePriority(.defaultLow, for: .horizontal)
          return view
        }
        func updateUIView(_ view: UIImageView, context: Context) {}
      }
      """
    let story =
      #"""
      Picture().overlay { GeometryReader { Text("\(Int($0.size.width))") } }.frame(width: 8, height: 80)
      """#
    expectTexts(["8"], in: story, below: code)
  }
}
