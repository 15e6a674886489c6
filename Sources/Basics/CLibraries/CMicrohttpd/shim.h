// What Swift cannot call directly: libmicrohttpd's variadic functions, and macros and types that differ by system.
#pragma once

#include <microhttpd.h>
#include <sys/resource.h>

static const ssize_t shim_end_of_stream = MHD_CONTENT_READER_END_OF_STREAM;
static const ssize_t shim_end_with_error = MHD_CONTENT_READER_END_WITH_ERROR;
static const uint64_t shim_size_unknown = MHD_SIZE_UNKNOWN;

// Swift's names for enumerators depend on attributes that differ between releases of the library.
static const enum MHD_Result shim_yes = MHD_YES;
static const enum MHD_Result shim_no = MHD_NO;
static const enum MHD_ValueKind shim_header_kind = MHD_HEADER_KIND;
static const enum MHD_ResponseMemoryMode shim_persistent = MHD_RESPMEM_PERSISTENT;
static const enum MHD_ConnectionNotificationCode shim_connection_started = MHD_CONNECTION_NOTIFY_STARTED;

struct shim_settings {
  int listening_socket;
  unsigned int connection_limit;
  unsigned int idle_seconds;
  size_t connection_memory;
  size_t stack_size;
  void *context;
  MHD_NotifyConnectionCallback on_connection;
  void *(*on_target)(void *context, const char *target, struct MHD_Connection *connection);
  MHD_AccessHandlerCallback on_request;
  MHD_RequestCompletedCallback on_completion;
};

// One thread, on epoll or poll: select stalls past 1,024 descriptors.
static inline struct MHD_Daemon *shim_start_daemon(struct shim_settings settings) {
  return MHD_start_daemon(
      MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, settings.on_request, settings.context,
      MHD_OPTION_LISTEN_SOCKET, settings.listening_socket,
      MHD_OPTION_CONNECTION_LIMIT, settings.connection_limit,
      MHD_OPTION_CONNECTION_TIMEOUT, settings.idle_seconds,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, settings.connection_memory,
      MHD_OPTION_THREAD_STACK_SIZE, settings.stack_size,
      MHD_OPTION_NOTIFY_CONNECTION, settings.on_connection, settings.context,
      MHD_OPTION_URI_LOG_CALLBACK, settings.on_target, settings.context,
      MHD_OPTION_NOTIFY_COMPLETED, settings.on_completion, settings.context,
      MHD_OPTION_END);
}

static inline int shim_socket(struct MHD_Connection *connection) {
  const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
  return info ? info->connect_fd : -1;
}

static inline const struct sockaddr *shim_client_address(struct MHD_Connection *connection) {
  const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
  return info ? info->client_addr : NULL;
}

// Raises the limit on open descriptors as near to `wanted` as the system allows, and returns how many of those it got.
static inline long shim_raise_descriptor_limit(long wanted) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return wanted;
  struct rlimit raised = limit;
  raised.rlim_cur = (rlim_t)wanted < limit.rlim_max ? (rlim_t)wanted : limit.rlim_max;
  // macOS reports no hard limit, yet refuses values above a ceiling of its own.
  while (raised.rlim_cur > limit.rlim_cur && setrlimit(RLIMIT_NOFILE, &raised) != 0) raised.rlim_cur /= 2;
  rlim_t granted = raised.rlim_cur > limit.rlim_cur ? raised.rlim_cur : limit.rlim_cur;
  return granted < (rlim_t)wanted ? (long)granted : wanted;
}
