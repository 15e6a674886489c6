import Foundation

// Only glibc has these calls, or needs them. Swift does not import their header, so they are looked up by name.

/// Hands freed memory back to the system, after work that needed much more than it keeps.
package func releaseSpareMemory() {
  guard let symbol = dlsym(dlopen(nil, RTLD_NOW), "malloc_trim") else { return }
  _ = unsafeBitCast(symbol, to: (@convention(c) (Int) -> Int32).self)(0)
}

/// Sets how many heaps malloc may have. A thread keeps the heap that it first gets, and two busy threads that share one
/// wait for each other.
package func allowHeaps(_ allowance: HeapAllowance) {
  guard let symbol = dlsym(dlopen(nil, RTLD_NOW), "mallopt") else { return }
  let mallopt = unsafeBitCast(symbol, to: (@convention(c) (Int32, Int32) -> Int32).self)
  let firstCheckOption: Int32 = -7  // M_ARENA_TEST
  let limitOption: Int32 = -8  // M_ARENA_MAX
  switch allowance {
  // glibc reads the limit only once, so until it is set, it must not be looked at.
  case .oneForEachThread: _ = mallopt(firstCheckOption, .max)
  case .noMore: _ = mallopt(limitOption, 1)
  }
}

package enum HeapAllowance {
  case oneForEachThread
  /// New threads share the heaps that there are, and so reuse the memory that earlier threads have freed.
  case noMore
}
