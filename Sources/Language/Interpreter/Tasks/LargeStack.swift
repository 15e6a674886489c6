import Foundation

/// Starts threads whose stacks are large enough for interpreted recursion, and of a known size.
enum LargeStack {
  private static let size = 32 << 20
  /// This is left for what does not watch the stack: parsing, lowering, Foundation, and the freeing of values.
  private static let margin = 8 << 20

  /// Work that only one thread touches at a time, which is all that the threads of a run ever do.
  private struct Handover: @unchecked Sendable {
    let work: (UInt) -> Void
  }

  /// - Parameter work: It gets the lowest address that its stack should grow to.
  static func start(_ work: @escaping (_ stackFloor: UInt) -> Void) {
    let handover = Handover(work: work)
    let thread = Thread {
      var marker = 0
      let floor = withUnsafeMutablePointer(to: &marker, UInt.init(bitPattern:)) - UInt(size - margin)
      Release.guarding { handover.work(floor) }
    }
    thread.stackSize = size
    thread.start()
  }

  /// Does work on such a thread, and waits for it.
  static func run<Result>(_ work: (_ stackFloor: UInt) -> Result) -> Result {
    withoutActuallyEscaping(work) { work in
      let job = Job(work)
      start { job.perform(stackFloor: $0) }
      return job.wait()
    }
  }

  /// It lets go of its work before it reports, since the work must not outlive the call that passed it.
  private final class Job<Result> {
    private var work: ((UInt) -> Result)?
    private var results: [Result] = []
    private let done = DispatchSemaphore(value: 0)

    init(_ work: @escaping (UInt) -> Result) { self.work = work }

    func perform(stackFloor: UInt) {
      finish(stackFloor: stackFloor)
      done.signal()
    }

    func wait() -> Result {
      done.wait()
      return results.removeLast()
    }

    @inline(never) private func finish(stackFloor: UInt) {
      if let work { results.append(work(stackFloor)) }
      work = nil
    }
  }
}
