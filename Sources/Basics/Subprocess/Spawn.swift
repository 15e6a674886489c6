import Foundation

/// Starts a program in a process group of its own, and gives 0 or an `errno`.
///
/// `streams` become its descriptors 0, 1 and 2; nil stands for `/dev/null`.
func spawn(_ process: inout pid_t, _ arguments: [String], environment: [String], streams: [Int32?]) -> Int32 {
  #if canImport(Darwin)
    var actions: posix_spawn_file_actions_t? = nil
    var attributes: posix_spawnattr_t? = nil
  #else
    var actions = posix_spawn_file_actions_t()
    var attributes = posix_spawnattr_t()
  #endif
  posix_spawn_file_actions_init(&actions)
  posix_spawnattr_init(&attributes)
  let words = arguments.map { strdup($0) }
  let variables = environment.map { strdup($0) }
  defer {
    posix_spawn_file_actions_destroy(&actions)
    posix_spawnattr_destroy(&attributes)
    for text in words + variables { free(text) }
  }
  for (number, stream) in zip(Int32(0)..., streams) {
    if let stream {
      posix_spawn_file_actions_adddup2(&actions, stream, number)
    } else {
      posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0)
    }
  }
  // The daemon ignores SIGPIPE, and its worker threads block signals. The program must inherit neither.
  var all = sigset_t()
  var none = sigset_t()
  sigfillset(&all)
  sigemptyset(&none)
  posix_spawnattr_setsigdefault(&attributes, &all)
  posix_spawnattr_setsigmask(&attributes, &none)
  posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK))
  return posix_spawnp(&process, arguments[0], &actions, &attributes, words + [nil], variables + [nil])
}
