import Foundation
import Synchronization

/// Gives the result of some work that another thread does while this one does `other`.
///
/// Unlike the elements of `mapInParallel`, each of the two may itself use every core.
package func result<Result: Sendable>(of work: @escaping @Sendable () -> Result, alongside other: () -> Void) -> Result
{
  let results = Mutex<[Result]>([])
  let done = DispatchSemaphore(value: 0)
  startThread {
    let result = work()
    results.withLock { $0.append(result) }
    done.signal()
  }
  other()
  done.wait()
  return results.withLock { $0.removeLast() }
}

/// Gives the results of two pieces of work, of which another thread does the second.
package func bothResults<First, Second: Sendable>(of first: () -> First, and second: @escaping @Sendable () -> Second)
  -> (First, Second)
{
  var firsts: [First] = []
  let second = result(of: second) { firsts.append(first()) }
  return (firsts[0], second)
}
