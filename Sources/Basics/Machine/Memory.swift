import Foundation

// Only glibc has these calls, or needs them. Swift does not import their header, so they are looked up by name.

/// Hands freed memory back to the system, after work that needed much more than it keeps.
package func releaseSpareMemory() {
  guard let symbol = dlsym(dlopen(nil, RTLD_NOW), "malloc_trim") else { return }
  _ = unsafeBitCast(symbol, to: (@convention(c) (Int) -> Int32).self)(0)
}

/// Limits malloc to one heap for each core. With its default of eight for each, the memory that a scan frees is of no
/// use to the threads that render pages.
package func shareHeaps() {
  guard let symbol = dlsym(dlopen(nil, RTLD_NOW), "mallopt") else { return }
  let arenaLimitOption: Int32 = -8  // M_ARENA_MAX
  let mallopt = unsafeBitCast(symbol, to: (@convention(c) (Int32, Int32) -> Int32).self)
  _ = mallopt(arenaLimitOption, Int32(clamping: coreCount))
}
