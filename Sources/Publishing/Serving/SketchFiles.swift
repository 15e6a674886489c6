import Edition
import HTTP
import JSON
import Site

/// Answers the API's requests for sketches, and keeps the latest answers. A PNG can take a second to make.
final class SketchFiles: Sendable {
  private let kept: RecentContent

  /// The capacity is in bytes. A screen as PNG takes about 150 KB.
  init(capacity: Int) { kept = RecentContent(capacity: capacity) }

  /// `path` is the request's, decoded.
  func reply(with file: SketchFile, to request: Request, at path: String, in edition: Edition) -> Reply {
    guard !file.repeatsASetting else { return .now(.repeatedParameter) }
    // A sketch may read any file, so an answer holds for one edition.
    let key = [String(edition.revision), path, request.rawQuery].json.text
    if let content = kept[key] { return .now(Response(asset: content, lifetime: .untilChanged)) }
    let draw: @Sendable () -> Response = { [kept] in
      do throws(SketchFile.Failure) {
        let content = Representation(try file.resource(in: edition))
        kept.add(content, as: key)
        return Response(asset: content, lifetime: .untilChanged)
      } catch {
        return Response(error, at: path)
      }
    }
    return file.format == .png ? .muchLater(draw) : .later(draw)
  }
}

extension Response {
  fileprivate init(_ failure: SketchFile.Failure, at path: String) {
    switch failure {
    case .unknownID: self = .unknownID(in: path)
    case .refused(let detail): self.init(problem: 422, "Unprocessable Content", detail)
    case .unsupported(let detail): self.init(problem: 501, "Not Implemented", detail)
    }
  }
}
