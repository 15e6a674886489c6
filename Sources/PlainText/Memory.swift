import Foundation

/// Hands freed memory back to the system, after work that needed much more than it keeps.
package func releaseSpareMemory() {
  // Only glibc has it, or needs it, and Swift does not import its header.
  guard let symbol = dlsym(dlopen(nil, RTLD_NOW), "malloc_trim") else { return }
  _ = unsafeBitCast(symbol, to: (@convention(c) (Int) -> Int32).self)(0)
}
