import Interpreter

/// Lottie's `LottieView`. It takes the room that it is offered, and what it would show there is not known.
enum LottieViews {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct LottieView: View", of: "Lottie",
      """
      init(animation: LottieAnimation?) {}
      init(dotLottieFile: DotLottieFile?) {}
      init(_ load: @escaping () async throws -> Any?) {}
      init<Placeholder: View>(
        _ load: @escaping () async throws -> Any?, @ViewBuilder placeholder: @escaping () -> Placeholder
      ) {}
      var _picture: AnyView { _unknown("an animation of Lottie is not drawn") }
      var body: some View { _picture.frame(maxWidth: .infinity, maxHeight: .infinity) }
      func resizable() -> LottieView { self }
      func looping() -> LottieView { self }
      func playing() -> LottieView { self }
      func playing(_ mode: _Outside) -> LottieView { self }
      func playing(loopMode: _Outside) -> LottieView { self }
      func paused(at state: _Outside = 0) -> LottieView { self }
      func valueProvider(_ provider: _Outside, for keypath: _Outside) -> LottieView { self }
      func reloadAnimationTrigger(_ value: _Outside, showPlaceholder: Bool = true) -> LottieView { self }
      func playbackMode(_ value: _Outside) -> LottieView { self }
      func animationSpeed(_ value: _Outside) -> LottieView { self }
      func animationDidFinish(_ action: ((Bool) -> Void)?) -> LottieView { self }
      func animationDidLoad(_ value: _Outside) -> LottieView { self }
      func backgroundBehavior(_ value: _Outside) -> LottieView { self }
      func configure(_ value: _Outside) -> LottieView { self }
      func configuration(_ value: _Outside) -> LottieView { self }
      func currentProgress(_ value: _Outside) -> LottieView { self }
      func currentFrame(_ value: _Outside) -> LottieView { self }
      func currentTime(_ value: _Outside) -> LottieView { self }
      func imageProvider(_ value: _Outside) -> LottieView { self }
      func textProvider(_ value: _Outside) -> LottieView { self }
      func fontProvider(_ value: _Outside) -> LottieView { self }
      """),
    LibraryTable(
      "final class LottieAnimation", of: "Lottie",
      """
      init() {}
      static func named(
        _ name: String, bundle: _Outside = 0, subdirectory: String? = nil, animationCache: _Outside = 0
      ) -> LottieAnimation? {
        LottieAnimation()
      }
      """),
    LibraryTable(
      "final class DotLottieFile", of: "Lottie",
      """
      init() {}
      static func named(
        _ name: String, bundle: _Outside = 0, subdirectory: String? = nil
      ) async throws -> DotLottieFile {
        DotLottieFile()
      }
      """),
  ]
}
