import Interpreter

/// Kingfisher's image views. Every download fails, so each shows its view for a failure, or else its
/// placeholder.
enum KingfisherViews {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct _RemoteLook", of: "Kingfisher",
      """
      var isResizable = false
      var placeholder: (() -> AnyView)? = nil
      var failure: (() -> AnyView)? = nil
      var failureImage: UIImage? = nil
      var onFailure: ((KingfisherError) -> Void)? = nil
      """),
    LibraryTable("struct KingfisherError: Error", of: "Kingfisher", "init() {}"),
    LibraryTable(
      "protocol KFImageProtocol: View", of: "Kingfisher",
      """
      var _look: _RemoteLook { get set }
      init(_ url: URL?)
      """),
    LibraryTable(
      "extension KFImageProtocol", of: "Kingfisher",
      """
      var _content: some View {
        ZStack {
          if _look.isResizable { Color.clear }
          if let failure = _look.failure {
            failure()
          } else if let image = _look.failureImage {
            if _look.isResizable { Image(uiImage: image).resizable() } else { Image(uiImage: image) }
          } else if let placeholder = _look.placeholder {
            placeholder()
          } else {
            Color.clear
          }
        }
        .onAppear { _look.onFailure?(KingfisherError()) }
      }
      static func url(_ url: URL?, cacheKey: String? = nil) -> Self { Self(url) }
      static func source(_ source: _Outside) -> Self { Self(nil) }
      static func resource(_ resource: _Outside) -> Self { Self(nil) }
      func placeholder<P: View>(@ViewBuilder _ content: @escaping () -> P) -> Self {
        var copy = self
        copy._look.placeholder = { AnyView(content()) }
        return copy
      }
      func placeholder<P: View>(@ViewBuilder _ content: @escaping (Progress) -> P) -> Self {
        var copy = self
        copy._look.placeholder = { AnyView(content(Progress(totalUnitCount: 0))) }
        return copy
      }
      func onFailureView<F: View>(@ViewBuilder _ content: @escaping () -> F) -> Self {
        var copy = self
        copy._look.failure = { AnyView(content()) }
        return copy
      }
      func onFailureImage(_ image: UIImage?) -> Self {
        var copy = self
        copy._look.failureImage = image
        return copy
      }
      func onFailure(_ block: ((KingfisherError) -> Void)?) -> Self {
        var copy = self
        copy._look.onFailure = block
        return copy
      }
      func onSuccess(_ block: ((_Outside) -> Void)?) -> Self { self }
      func onProgress(_ block: ((Int64, Int64) -> Void)?) -> Self { self }
      func configure(_ value: _Outside) -> Self { self }
      func contentConfigure(_ value: _Outside) -> Self { self }
      func setProcessor(_ value: _Outside) -> Self { self }
      func setProcessors(_ value: _Outside) -> Self { self }
      func appendProcessor(_ value: _Outside) -> Self { self }
      func imageModifier(_ value: _Outside) -> Self { self }
      func requestModifier(_ value: _Outside) -> Self { self }
      func redirectHandler(_ value: _Outside) -> Self { self }
      func targetCache(_ value: _Outside) -> Self { self }
      func originalCache(_ value: _Outside) -> Self { self }
      func downloader(_ value: _Outside) -> Self { self }
      func downloadPriority(_ value: _Outside) -> Self { self }
      func scaleFactor(_ value: _Outside) -> Self { self }
      func retry(_ value: _Outside) -> Self { self }
      func diskCacheExpiration(_ value: _Outside) -> Self { self }
      func memoryCacheExpiration(_ value: _Outside) -> Self { self }
      func lowDataModeSource(_ value: _Outside) -> Self { self }
      func alternativeSources(_ value: _Outside) -> Self { self }
      func cancelOnDisappear(_ value: _Outside) -> Self { self }
      func cacheMemoryOnly(_ isEnabled: Bool = true) -> Self { self }
      func cacheOriginalImage(_ isEnabled: Bool = true) -> Self { self }
      func loadDiskFileSynchronously(_ isEnabled: Bool = true) -> Self { self }
      func forceRefresh(_ isEnabled: Bool = true) -> Self { self }
      func forceTransition(_ isEnabled: Bool = true) -> Self { self }
      func backgroundDecode(_ isEnabled: Bool = true) -> Self { self }
      func onlyFromCache(_ isEnabled: Bool = true) -> Self { self }
      func fromMemoryCacheOrRefresh(_ isEnabled: Bool = true) -> Self { self }
      func waitForCache(_ isEnabled: Bool = true) -> Self { self }
      func onlyLoadFirstFrame(_ isEnabled: Bool = true) -> Self { self }
      func startLoadingBeforeViewAppear(_ isEnabled: Bool = true) -> Self { self }
      func reducePriorityOnDisappear(_ isEnabled: Bool = true) -> Self { self }
      func loadImmediately(_ isEnabled: Bool = true) -> Self { self }
      func loadTransition(_ transition: _Outside, animation: _Outside = 0) -> Self { self }
      func fade(duration: TimeInterval) -> Self { self }
      func serialize(by serializer: _Outside) -> Self { self }
      func serialize(as format: _Outside) -> Self { self }
      func retry(maxCount: Int, interval: _Outside = 0) -> Self { self }
      func downsampling(size: CGSize) -> Self { self }
      func resizing(referenceSize: CGSize, mode: _Outside = 0) -> Self { self }
      func roundCorner(radius: _Outside, targetSize: _Outside = 0, roundingCorners: _Outside = 0) -> Self { self }
      """),
    LibraryTable(
      "struct KFImage: KFImageProtocol", of: "Kingfisher",
      """
      var _look = _RemoteLook()
      init(_ url: URL?) {}
      init(source: _Outside) {}
      var body: some View { _content }
      func resizable(capInsets: _Outside = 0, resizingMode: _Outside = 0) -> KFImage {
        var copy = self
        copy._look.isResizable = true
        return copy
      }
      func renderingMode(_ mode: _Outside) -> KFImage { self }
      func interpolation(_ interpolation: _Outside) -> KFImage { self }
      func antialiased(_ isAntialiased: Bool) -> KFImage { self }
      """),
    LibraryTable(
      "struct KFAnimatedImage: KFImageProtocol", of: "Kingfisher",
      """
      var _look = _RemoteLook(isResizable: true)
      init(_ url: URL?) {}
      init(source: _Outside) {}
      var body: some View { _content }
      """),
  ]
}
