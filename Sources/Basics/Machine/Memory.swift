import Foundation

// Only glibc has these calls, or needs them, and Swift does not import their header.

/// Hands freed memory back to the system, after work that needed much more than it keeps.
package func releaseSpareMemory() {
  guard let symbol = dlsym(dlopen(nil, RTLD_NOW), "malloc_trim") else { return }
  _ = unsafeBitCast(symbol, to: (@convention(c) (Int) -> Int32).self)(0)
}

/// Has threads share one heap for each core. With the default of eight, what a scan frees is of no use to the pages.
package func shareHeaps() {
  guard let symbol = dlsym(dlopen(nil, RTLD_NOW), "mallopt") else { return }
  let mostArenas: Int32 = -8
  let cores: Int32 = Int32(clamping: ProcessInfo.processInfo.activeProcessorCount)
  _ = unsafeBitCast(symbol, to: (@convention(c) (Int32, Int32) -> Int32).self)(mostArenas, cores)
}
