import Foundation
import PlainText

/// The failure of a system call, as its `errno`.
package struct DiskError: Error, Hashable, CustomStringConvertible {
  package let code: Int32

  package init(code: Int32 = errno) { self.code = code }

  /// Reads `errno` after a failure to open a path. A listing puts U+FFFD into a name that is not UTF-8, and no file is
  /// found under the repaired name. That is reported as a bad encoding, and not as an absence.
  fileprivate init(opening path: String) {
    let code = errno
    self.code = code == ENOENT && path.hasRepairedBytes ? EILSEQ : code
  }

  /// Whether nothing is there, as opposed to something that cannot be read.
  package var isAbsence: Bool { code == ENOENT || code == ENOTDIR }

  package var description: String { String(cString: strerror(code)).lowercased() }
}

/// The system calls that read and write files. A path here is one of the file system, and not a `RepoPath`.
package enum Disk {
  /// What a path names.
  package enum Kind: Sendable {
    case file, folder, link
    /// A pipe, a socket or a device.
    case other
  }

  /// One name in a folder's listing.
  package struct Entry {
    package let name: String
    package let kind: Kind
  }

  /// Which file or folder this is and who may read it, whatever it holds.
  package struct Identity: Equatable {
    private let device: dev_t
    private let inode: ino_t
    private let mode: mode_t
    private let owner: uid_t
    private let group: gid_t

    package init(_ status: stat) {
      device = status.st_dev
      inode = status.st_ino
      mode = status.st_mode
      owner = status.st_uid
      group = status.st_gid
    }
  }

  /// Returns the path without links, `.` or `..`, or nil if it leads nowhere.
  package static func resolved(_ path: String) -> String? {
    guard !path.utf8.contains(0), let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// Reads up to `size` bytes: a file that grows meanwhile is reported by the watcher and read again.
  package static func bytes(of descriptor: Int32, size: Int) throws(DiskError) -> [UInt8] {
    var failure: DiskError?
    let bytes = [UInt8](unsafeUninitializedCapacity: size) { buffer, filled in
      while filled < size, failure == nil, let start = buffer.baseAddress {
        let count = read(descriptor, start + filled, size - filled)
        if count == 0 { break }
        if count > 0 {
          filled += count
        } else if errno != EINTR {
          failure = DiskError()
        }
      }
    }
    if let failure { throw failure }
    return bytes
  }

  package static func append(_ bytes: [UInt8], to descriptor: Int32) throws(DiskError) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let (count, code) = rest.withUnsafeBytes { (write(descriptor, $0.baseAddress, $0.count), errno) }
      guard count >= 0 || code == EINTR else { throw DiskError(code: code) }
      rest = rest.dropFirst(max(0, count))
    }
  }

  /// Writes a file at a path where nothing is yet.
  package static func create(_ path: String, holding bytes: [UInt8]) throws(DiskError) {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw DiskError() }
    defer { close(descriptor) }
    try append(bytes, to: descriptor)
  }

  /// Reads up to `limit` bytes from the start of a regular file. Returns nil if the file cannot be read.
  package static func contents(of path: String, followingLink: Bool, atMost limit: Int) -> [UInt8]? {
    guard let (descriptor, size) = try? openFile(path, followingLink: followingLink) else { return nil }
    defer { close(descriptor) }
    return try? bytes(of: descriptor, size: min(size, limit))
  }

  /// Opens a regular file, without waiting if it turns out to be a pipe. The caller closes the descriptor.
  package static func openFile(_ path: String, followingLink: Bool) throws(DiskError) -> (descriptor: Int32, size: Int)
  {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | (followingLink ? 0 : O_NOFOLLOW))
    guard descriptor >= 0 else { throw DiskError(opening: path) }
    var status = stat()
    guard fstat(descriptor, &status) == 0, status.kind == .file else {
      close(descriptor)
      throw DiskError(code: status.kind == .folder ? EISDIR : ENOTSUP)
    }
    return (descriptor, Int(status.st_size))
  }

  package static func status(of path: String, followingLink: Bool) throws(DiskError) -> stat {
    var status = stat()
    guard (followingLink ? stat(path, &status) : lstat(path, &status)) == 0 else { throw DiskError() }
    return status
  }

  /// What is at a path, without following a link. It is nil when nothing is there.
  package static func kind(of path: String) -> Kind? { try? status(of: path, followingLink: false).kind }

  /// When a file or a folder was last modified, in whole seconds.
  package static func changeTime(of path: String) -> Int? {
    guard let found = try? status(of: path, followingLink: false) else { return nil }
    #if canImport(Darwin)
      return found.st_mtimespec.tv_sec
    #else
      return found.st_mtim.tv_sec
    #endif
  }

  package static func linkTarget(_ path: String) -> String? {
    withUnsafeTemporaryAllocation(of: CChar.self, capacity: Int(PATH_MAX)) { buffer in
      guard let start = buffer.baseAddress else { return nil }
      let count = readlink(path, start, buffer.count)
      return count > 0 ? String(utf8: UnsafeRawBufferPointer(start: start, count: count)) : nil
    }
  }

  /// Lists a folder. Each entry's kind comes from the listing itself, where the file system records it.
  package static func list(_ folder: String) throws(DiskError) -> (identity: Identity, entries: [Entry]) {
    // The dot makes a folder that can be listed but not entered fail here, and not once for each file.
    guard let stream = opendir(folder + "/.") else { throw DiskError(opening: folder) }
    defer { closedir(stream) }
    var status = stat()
    guard fstat(dirfd(stream), &status) == 0 else { throw DiskError() }
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    var entries: [Entry] = []
    while true {
      errno = 0
      guard let entry = readdir(stream) else { break }
      let name = String(cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self))
      guard name != ".", name != ".." else { continue }
      let kind: Kind? =
        switch Int(entry.pointee.d_type) {
        case Int(DT_REG): .file
        case Int(DT_DIR): .folder
        case Int(DT_LNK): .link
        case Int(DT_UNKNOWN): try? self.status(of: folder + "/" + name, followingLink: false).kind
        default: .other
        }
      if let kind { entries.append(Entry(name: name, kind: kind)) }
    }
    guard errno == 0 else { throw DiskError() }
    return (Identity(status), entries)
  }
}

extension String {
  /// Whether this may be what a listing made of a name that is not UTF-8.
  package var hasRepairedBytes: Bool { unicodeScalars.contains("\u{FFFD}") }
}

extension stat {
  package var kind: Disk.Kind {
    switch st_mode & S_IFMT {
    case S_IFREG: .file
    case S_IFDIR: .folder
    case S_IFLNK: .link
    default: .other
    }
  }
}
