import CMicrohttpd
import Foundation
import PlainText

/// A `Response` fitted to one request, with its encoding chosen and its ETag compared, in libmicrohttpd's form.
struct WireResponse: ~Copyable {
  /// Every stream holds a block of this size. Chunked replies do not use it, since they are read straight into the
  /// connection's memory, so it is small.
  private static let streamBlockSize = 1024

  private(set) var status: Int
  /// This is false when a header was refused or memory ran out.
  private(set) var isSendable = true
  private var handle: OpaquePointer?

  init(_ response: Response, to request: Request, on connection: Connection, streams: Suspensions) {
    status = response.status
    switch response.body {
    case .empty:
      handle = MHD_create_response_from_buffer(0, nil, shim_persistent)
    case .content(let content):
      let gzipped = content.isText && request.acceptsGzip ? content.gzipped() : nil
      let payload = gzipped ?? content.plain
      handle = Self.makeHandle(sending: payload)
      describe(type: content.contentType, etag: payload.etag, isGzipped: gzipped != nil, to: request)
      if content.isText { add("Vary", "Accept-Encoding") }
    case .file(let descriptor, let size, let contentType, let etag):
      handle = MHD_create_response_from_fd64(UInt64(clamping: size), descriptor)
      if handle == nil { close(descriptor) }
      let quoted = etag.utf8.first == UInt8(ascii: "\"") ? etag : "\"\(etag)\""
      describe(type: contentType, etag: quoted, isGzipped: false, to: request)
    case .events(let hub, let greeting):
      if request.method == "HEAD" {
        // Some releases send a last chunk even to HEAD, which the client would take for the start of its next reply.
        handle = MHD_create_response_from_buffer(0, nil, shim_persistent)
      } else {
        let stream = EventStream(joining: hub, greeting: greeting, connection: connection, suspensions: streams)
        handle = Self.makeHandle(sending: stream)
      }
      add("Content-Type", "text/event-stream")
      add("X-Accel-Buffering", "no")
      if !response.headers.contains(where: { $0.0.equalsIgnoringCase("Cache-Control") }) {
        add("Cache-Control", "no-store")
      }
    }
    if handle == nil { isSendable = false }
    for (name, value) in response.headers { add(name, value) }
  }

  /// A connection that has queued the response keeps a reference of its own.
  deinit { if let handle { MHD_destroy_response(handle) } }

  func queue(on connection: Connection) -> Bool {
    MHD_queue_response(connection.handle, UInt32(clamping: status), handle) == shim_yes
  }

  /// Adds a header. A name or value that could break the reply's framing makes the response unsendable.
  mutating func add(_ name: String, _ value: String) {
    let isToken = name.withBytes { $0.allSatisfy { $0.isAlphanumeric || $0 == UInt8(ascii: "-") } }
    // Counting has no early exit, so the compiler checks many bytes at once.
    let controlCount = value.withBytes { $0.reduce(0) { $0 &+ ($1 < 0x20 || $1 == 0x7F ? 1 : 0) } }
    guard isToken, controlCount == 0, let handle else {
      isSendable = false
      return
    }
    guard !value.isEmpty else { return }
    // Passing a `String` straight to C would copy it first.
    let result = name.withCString { name in value.withCString { MHD_add_response_header(handle, name, $0) } }
    if result != shim_yes { isSendable = false }
  }

  /// Adds the headers that describe the body, and turns a 200 into a 304 if the client has it already.
  ///
  /// A 304 keeps its body, which the library leaves unsent, so that its `Content-Length` is the true one.
  private mutating func describe(type: String, etag: String, isGzipped: Bool, to request: Request) {
    if status == 200 {
      add("ETag", etag)
      if request.alreadyHas(etag) { status = 304 }
    }
    guard status != 304 else { return }
    add("Content-Type", type)
    if isGzipped { add("Content-Encoding", "gzip") }
  }

  private static func makeHandle(sending payload: EncodedBody) -> OpaquePointer? {
    let owner = Unmanaged.passRetained(payload)
    let release: MHD_ContentReaderFreeCallback = { owner in
      if let owner { Unmanaged<EncodedBody>.fromOpaque(owner).release() }
    }
    let handle = MHD_create_response_from_buffer_with_free_callback_cls(
      payload.buffer.count, payload.buffer.baseAddress, release, owner.toOpaque())
    if handle == nil { owner.release() }
    return handle
  }

  private static func makeHandle(sending stream: EventStream) -> OpaquePointer? {
    let owner = Unmanaged.passRetained(stream).toOpaque()
    let read: MHD_ContentReaderCallback = { owner, _, buffer, capacity in
      guard let owner else { return shim_end_with_error }
      return Unmanaged<EventStream>.fromOpaque(owner).takeUnretainedValue()
        .read(into: UnsafeMutableRawBufferPointer(start: buffer, count: capacity))
    }
    let release: MHD_ContentReaderFreeCallback = { owner in
      if let owner { Unmanaged<EventStream>.fromOpaque(owner).takeRetainedValue().leave() }
    }
    let handle = MHD_create_response_from_callback(shim_size_unknown, streamBlockSize, read, owner, release)
    if handle == nil { release(owner) }
    return handle
  }
}
