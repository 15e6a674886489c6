import Interpreter

/// `URLSession` on a device without a network. Every request fails at once, and no delegate is told of it. No
/// `URLProtocol` is asked.
enum Sessions {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class URLSession: NSObject", of: "Foundation",
      """
      struct DataTaskPublisher: Publisher {
        typealias Output = (data: Data, response: URLResponse)
        typealias Failure = URLError
        let request: URLRequest
        init(request: URLRequest, session: URLSession) { self.request = request }
        func _subscribe(_ sink: _Sink<Output, URLError>) { sink.finish(.failure(URLError(.notConnectedToInternet))) }
      }
      static let shared = URLSession(configuration: .default)
      let configuration: URLSessionConfiguration
      var sessionDescription: String? = nil
      init(configuration: URLSessionConfiguration, delegate: Any? = nil, delegateQueue: OperationQueue? = nil) {
        self.configuration = configuration
        super.init()
      }
      func data(from url: URL, delegate: Any? = nil) async throws -> (Data, URLResponse) {
        throw URLError(.notConnectedToInternet)
      }
      func data(for request: URLRequest, delegate: Any? = nil) async throws -> (Data, URLResponse) {
        throw URLError(.notConnectedToInternet)
      }
      func download(from url: URL, delegate: Any? = nil) async throws -> (URL, URLResponse) {
        throw URLError(.notConnectedToInternet)
      }
      func download(for request: URLRequest, delegate: Any? = nil) async throws -> (URL, URLResponse) {
        throw URLError(.notConnectedToInternet)
      }
      func upload(
        for request: URLRequest, from bodyData: Data, delegate: Any? = nil
      ) async throws -> (Data, URLResponse) {
        throw URLError(.notConnectedToInternet)
      }
      func upload(
        for request: URLRequest, fromFile file: URL, delegate: Any? = nil
      ) async throws -> (Data, URLResponse) {
        throw URLError(.notConnectedToInternet)
      }
      func bytes(from url: URL, delegate: Any? = nil) async throws -> (_Outside, URLResponse) {
        throw URLError(.notConnectedToInternet)
      }
      func bytes(for request: URLRequest, delegate: Any? = nil) async throws -> (_Outside, URLResponse) {
        throw URLError(.notConnectedToInternet)
      }
      func dataTask(with request: URLRequest) -> URLSessionDataTask {
        URLSessionDataTask(_request: request, _fail: nil)
      }
      func dataTask(
        with request: URLRequest,
        completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
      ) -> URLSessionDataTask {
        URLSessionDataTask(_request: request, _fail: { completionHandler(nil, nil, $0) })
      }
      func dataTask(with url: URL) -> URLSessionDataTask {
        URLSessionDataTask(_request: URLRequest(url: url), _fail: nil)
      }
      func dataTask(
        with url: URL,
        completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
      ) -> URLSessionDataTask {
        URLSessionDataTask(_request: URLRequest(url: url), _fail: { completionHandler(nil, nil, $0) })
      }
      func downloadTask(with request: URLRequest) -> URLSessionDownloadTask {
        URLSessionDownloadTask(_request: request, _fail: nil)
      }
      func downloadTask(
        with request: URLRequest,
        completionHandler: @escaping (URL?, URLResponse?, (any Error)?) -> Void
      ) -> URLSessionDownloadTask {
        URLSessionDownloadTask(_request: request, _fail: { completionHandler(nil, nil, $0) })
      }
      func downloadTask(with url: URL) -> URLSessionDownloadTask {
        URLSessionDownloadTask(_request: URLRequest(url: url), _fail: nil)
      }
      func downloadTask(
        with url: URL,
        completionHandler: @escaping (URL?, URLResponse?, (any Error)?) -> Void
      ) -> URLSessionDownloadTask {
        URLSessionDownloadTask(_request: URLRequest(url: url), _fail: { completionHandler(nil, nil, $0) })
      }
      func uploadTask(with request: URLRequest, from bodyData: Data?) -> URLSessionUploadTask {
        URLSessionUploadTask(_request: request, _fail: nil)
      }
      func uploadTask(
        with request: URLRequest, from bodyData: Data?,
        completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
      ) -> URLSessionUploadTask {
        URLSessionUploadTask(_request: request, _fail: { completionHandler(nil, nil, $0) })
      }
      func webSocketTask(with url: URL) -> URLSessionWebSocketTask { webSocketTask(with: URLRequest(url: url)) }
      func webSocketTask(with request: URLRequest) -> URLSessionWebSocketTask {
        URLSessionWebSocketTask(_request: request, _fail: nil)
      }
      func dataTaskPublisher(for url: URL) -> DataTaskPublisher { dataTaskPublisher(for: URLRequest(url: url)) }
      func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
        DataTaskPublisher(request: request, session: self)
      }
      func invalidateAndCancel() {}
      func finishTasksAndInvalidate() {}
      """),
    LibraryTable(
      "class URLSessionTask: NSObject", of: "Foundation",
      """
      enum State: Int { case running, suspended, canceling, completed }
      let originalRequest: URLRequest?
      let _fail: ((any Error) -> Void)?
      var state = State.suspended
      var error: (any Error)? = nil
      var taskDescription: String? = nil
      var priority: Float = 0.5
      var response: URLResponse? { nil }
      init(_request: URLRequest, _fail: ((any Error) -> Void)?) {
        originalRequest = _request
        self._fail = _fail
        super.init()
      }
      func _finish(with failure: URLError) {
        guard state != .completed else { return }
        state = .completed
        error = failure
        DispatchQueue.main.async { self._fail?(failure) }
      }
      func resume() { _finish(with: URLError(.notConnectedToInternet)) }
      func cancel() { _finish(with: URLError(.cancelled)) }
      func suspend() {}
      """),
    LibraryTable("class URLSessionDataTask: URLSessionTask", of: "Foundation"),
    LibraryTable("class URLSessionUploadTask: URLSessionDataTask", of: "Foundation"),
    LibraryTable("class URLSessionDownloadTask: URLSessionTask", of: "Foundation"),
    LibraryTable(
      "class URLSessionWebSocketTask: URLSessionTask", of: "Foundation",
      """
      enum Message {
        case data(Data)
        case string(String)
      }
      func send(_ message: Message) async throws { throw URLError(.notConnectedToInternet) }
      func receive() async throws -> Message { throw URLError(.notConnectedToInternet) }
      func send(_ message: Message, completionHandler: @escaping ((any Error)?) -> Void) {
        DispatchQueue.main.async { completionHandler(URLError(.notConnectedToInternet)) }
      }
      func receive(completionHandler: @escaping (Result<Message, any Error>) -> Void) {
        DispatchQueue.main.async { completionHandler(.failure(URLError(.notConnectedToInternet))) }
      }
      func cancel(with closeCode: _Outside, reason: Data?) { cancel() }
      """),
  ]
}
