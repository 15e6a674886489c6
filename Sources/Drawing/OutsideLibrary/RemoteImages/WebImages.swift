import Interpreter

/// SDWebImageSwiftUI's `WebImage`, whose download fails, and `CachedAsyncImage`, which is drawn as
/// `AsyncImage` is.
enum WebImages {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum WebImagePhase", of: "SDWebImageSwiftUI",
      """
      case empty
      case success(Image)
      case failure(any Error)
      var image: Image? { if case .success(let image) = self { image } else { nil } }
      var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
      """),
    LibraryTable(
      "struct WebImage: View", of: "SDWebImageSwiftUI",
      """
      var _content: AnyView? = nil
      var _isResizable = false
      var _onFailure: ((any Error) -> Void)? = nil
      init(
        url: URL?, scale: CGFloat = 1, options: _Outside = 0, context: _Outside = 0,
        isAnimating: _Outside = 0
      ) {}
      init<Content: View, Placeholder: View>(
        url: URL?, scale: CGFloat = 1, options: _Outside = 0, context: _Outside = 0,
        isAnimating: _Outside = 0, @ViewBuilder content: @escaping (Image) -> Content,
        @ViewBuilder placeholder: @escaping () -> Placeholder
      ) {
        _content = AnyView(placeholder())
      }
      init<Content: View>(
        url: URL?, scale: CGFloat = 1, options: _Outside = 0, context: _Outside = 0,
        isAnimating: _Outside = 0, transaction: _Outside = 0,
        @ViewBuilder content: @escaping (WebImagePhase) -> Content
      ) {
        _content = AnyView(content(.failure(URLError(.notConnectedToInternet))))
      }
      var body: some View {
        ZStack {
          if let _content { _content } else if _isResizable { Color.clear }
        }
        .onAppear { _onFailure?(URLError(.notConnectedToInternet)) }
      }
      func resizable(capInsets: _Outside = 0, resizingMode: _Outside = 0) -> WebImage {
        var copy = self
        copy._isResizable = true
        return copy
      }
      func placeholder<Content: View>(@ViewBuilder content: () -> Content) -> WebImage {
        var copy = self
        copy._content = AnyView(content())
        return copy
      }
      func placeholder(_ image: Image) -> WebImage { placeholder { _isResizable ? image.resizable() : image } }
      func onFailure(perform action: ((any Error) -> Void)? = nil) -> WebImage {
        var copy = self
        copy._onFailure = action
        return copy
      }
      func onSuccess(perform action: ((UIImage, Data?, _Outside) -> Void)? = nil) -> WebImage { self }
      func onProgress(perform action: ((Int, Int) -> Void)? = nil) -> WebImage { self }
      func indicator(_ value: _Outside) -> WebImage { self }
      func renderingMode(_ value: _Outside) -> WebImage { self }
      func interpolation(_ value: _Outside) -> WebImage { self }
      func antialiased(_ value: _Outside) -> WebImage { self }
      func retryOnAppear(_ value: _Outside) -> WebImage { self }
      func cancelOnDisappear(_ value: _Outside) -> WebImage { self }
      func customLoopCount(_ value: _Outside) -> WebImage { self }
      func playbackRate(_ value: _Outside) -> WebImage { self }
      func playbackMode(_ value: _Outside) -> WebImage { self }
      func maxBufferSize(_ value: _Outside) -> WebImage { self }
      func runLoopMode(_ value: _Outside) -> WebImage { self }
      func pausable(_ value: _Outside) -> WebImage { self }
      func purgeable(_ value: _Outside) -> WebImage { self }
      """),
    LibraryTable(
      "struct CachedAsyncImage: View", of: "CachedAsyncImage",
      """
      let _content: AnyView
      init(url: URL?, urlCache: _Outside = 0, scale: CGFloat = 1) {
        _content = AnyView(AsyncImage(url: url))
      }
      init<Content: View, Placeholder: View>(
        url: URL?, urlCache: _Outside = 0, scale: CGFloat = 1,
        @ViewBuilder content: @escaping (Image) -> Content, @ViewBuilder placeholder: @escaping () -> Placeholder
      ) {
        _content = AnyView(placeholder())
      }
      init<Content: View>(
        url: URL?, urlCache: _Outside = 0, scale: CGFloat = 1, transaction: _Outside = 0,
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
      ) {
        _content = AnyView(content(.empty))
      }
      init(urlRequest: URLRequest?, urlCache: _Outside = 0, scale: CGFloat = 1) {
        _content = AnyView(AsyncImage(url: urlRequest?.url))
      }
      init<Content: View, Placeholder: View>(
        urlRequest: URLRequest?, urlCache: _Outside = 0, scale: CGFloat = 1,
        @ViewBuilder content: @escaping (Image) -> Content, @ViewBuilder placeholder: @escaping () -> Placeholder
      ) {
        _content = AnyView(placeholder())
      }
      init<Content: View>(
        urlRequest: URLRequest?, urlCache: _Outside = 0, scale: CGFloat = 1, transaction: _Outside = 0,
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
      ) {
        _content = AnyView(content(.empty))
      }
      var body: some View { _content }
      """),
  ]
}
