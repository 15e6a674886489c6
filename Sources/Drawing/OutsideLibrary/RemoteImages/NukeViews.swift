import Interpreter

/// NukeUI's `LazyImage`, and what it needs of Nuke. Every download fails, and every cache is empty.
enum NukeViews {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct ImageRequest: ExpressibleByStringLiteral", of: "Nuke",
      """
      var url: URL?
      init(
        url: URL?, processors: [any ImageProcessing] = [], priority: _Outside = 0, options: _Outside = 0,
        userInfo: _Outside = 0
      ) {
        self.url = url
      }
      init(
        urlRequest: URLRequest, processors: [any ImageProcessing] = [], priority: _Outside = 0,
        options: _Outside = 0, userInfo: _Outside = 0
      ) {
        url = urlRequest.url
      }
      init(stringLiteral value: String) { url = URL(string: value) }
      """),
    LibraryTable("protocol ImageProcessing", of: "Nuke"),
    LibraryTable("struct _ImageProcessor: ImageProcessing", of: "Nuke"),
    LibraryTable(
      "extension ImageProcessing where Self == _ImageProcessor", of: "Nuke",
      """
      static func resize(
        size: CGSize, unit: _Outside = 0, contentMode: _Outside = 0, crop: Bool = false, upscale: Bool = false
      ) -> _ImageProcessor {
        _ImageProcessor()
      }
      static func resize(width: CGFloat, unit: _Outside = 0, upscale: Bool = false) -> _ImageProcessor {
        _ImageProcessor()
      }
      static func resize(height: CGFloat, unit: _Outside = 0, upscale: Bool = false) -> _ImageProcessor {
        _ImageProcessor()
      }
      static func roundedCorners(radius: CGFloat, unit: _Outside = 0, border: _Outside = 0) -> _ImageProcessor {
        _ImageProcessor()
      }
      static func circle(border: _Outside = 0) -> _ImageProcessor {
        _ImageProcessor()
      }
      static func gaussianBlur(radius: Int = 8) -> _ImageProcessor {
        _ImageProcessor()
      }
      """),
    LibraryTable(
      "struct ImageContainer", of: "Nuke",
      """
      var image: UIImage
      var type: AssetType?
      var data: Data?
      var isPreview: Bool
      """),
    LibraryTable(
      "struct AssetType: Hashable", of: "Nuke",
      """
      let rawValue: String
      init(rawValue: String) { self.rawValue = rawValue }
      static var png: AssetType { AssetType(rawValue: "public.png") }
      static var jpeg: AssetType { AssetType(rawValue: "public.jpeg") }
      static var gif: AssetType { AssetType(rawValue: "com.compuserve.gif") }
      """),
    LibraryTable(
      "struct ImageResponse", of: "Nuke",
      """
      var container: ImageContainer
      var image: UIImage { container.image }
      """),
    LibraryTable(
      "final class ImagePipeline", of: "Nuke",
      """
      struct Cache {
        init() {}
        func cachedData(for request: ImageRequest) -> Data? { nil }
        func cachedImage(for request: ImageRequest, caches: _Outside = 0) -> ImageContainer? { nil }
        func containsCachedImage(for request: ImageRequest, caches: _Outside = 0) -> Bool { false }
        func removeAll(caches: _Outside = 0) {}
      }
      static var shared = ImagePipeline()
      init() {}
      init(configuration: _Outside, delegate: _Outside = 0) {}
      var cache: Cache { Cache() }
      func image(for url: URL) async throws -> UIImage { throw URLError(.notConnectedToInternet) }
      func image(for request: ImageRequest) async throws -> UIImage { throw URLError(.notConnectedToInternet) }
      """),
    LibraryTable("protocol LazyImageState", of: "NukeUI"),
    LibraryTable(
      "extension LazyImageState", of: "NukeUI",
      """
      var result: Result<ImageResponse, any Error>? { .failure(URLError(.notConnectedToInternet)) }
      var error: (any Error)? { URLError(.notConnectedToInternet) }
      var image: Image? { nil }
      var imageContainer: ImageContainer? { nil }
      var isLoading: Bool { false }
      """),
    LibraryTable("struct _FailedImageState: LazyImageState", of: "NukeUI"),
    LibraryTable(
      "struct LazyImage: View", of: "NukeUI",
      """
      enum DisappearBehavior { case cancel, lowerPriority }
      var _content: (any LazyImageState) -> AnyView = { _ in AnyView(Color(UIColor.secondarySystemBackground)) }
      var _onCompletion: ((Result<ImageResponse, any Error>) -> Void)? = nil
      init(url: URL?) {}
      init(request: ImageRequest?) {}
      init<Content: View>(
        url: URL?, transaction: _Outside = 0, @ViewBuilder content: @escaping (any LazyImageState) -> Content
      ) {
        _content = { AnyView(content($0)) }
      }
      init<Content: View>(
        request: ImageRequest?, transaction: _Outside = 0,
        @ViewBuilder content: @escaping (any LazyImageState) -> Content
      ) {
        _content = { AnyView(content($0)) }
      }
      var body: some View {
        ZStack { _content(_FailedImageState()) }
          .onAppear { _onCompletion?(.failure(URLError(.notConnectedToInternet))) }
      }
      func onCompletion(_ closure: @escaping (Result<ImageResponse, any Error>) -> Void) -> LazyImage {
        var copy = self
        copy._onCompletion = closure
        return copy
      }
      func processors(_ processors: [any ImageProcessing]?) -> LazyImage { self }
      func priority(_ priority: _Outside) -> LazyImage { self }
      func onDisappear(_ behavior: DisappearBehavior?) -> LazyImage { self }
      func pipeline(_ pipeline: _Outside) -> LazyImage { self }
      func onStart(_ closure: @escaping (_Outside) -> Void) -> LazyImage { self }
      """),
  ]
}
