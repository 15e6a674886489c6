// Nettle's names are macros, which Swift does not import.
#pragma once

#include <nettle/base16.h>
#include <nettle/hmac.h>
#include <nettle/memops.h>
#include <nettle/sha1.h>
#include <nettle/sha2.h>
#include <nettle/version.h>

// Nettle 4 dropped the length from the calls that end a digest.
#if NETTLE_VERSION_MAJOR < 4
#define SHIM_DIGEST(finish, context, length, digest) finish(context, length, digest)
#else
#define SHIM_DIGEST(finish, context, length, digest) finish(context, digest)
#endif

static inline void shim_hmac_sha256(const uint8_t *key, size_t key_size, const uint8_t *message, size_t message_size,
                                    uint8_t *digest) {
  struct hmac_sha256_ctx context;
  hmac_sha256_set_key(&context, key_size, key);
  hmac_sha256_update(&context, message_size, message);
  SHIM_DIGEST(hmac_sha256_digest, &context, SHA256_DIGEST_SIZE, digest);
}

static inline void shim_sha1(const uint8_t *head, size_t head_size, const uint8_t *body, size_t size, uint8_t *digest) {
  struct sha1_ctx context;
  sha1_init(&context);
  sha1_update(&context, head_size, head);
  sha1_update(&context, size, body);
  SHIM_DIGEST(sha1_digest, &context, SHA1_DIGEST_SIZE, digest);
}

static inline void shim_sha256(const uint8_t *head, size_t head_size, const uint8_t *body, size_t size,
                               uint8_t *digest) {
  struct sha256_ctx context;
  sha256_init(&context);
  sha256_update(&context, head_size, head);
  sha256_update(&context, size, body);
  SHIM_DIGEST(sha256_digest, &context, SHA256_DIGEST_SIZE, digest);
}

// Writes two lower-case digits for each byte.
static inline void shim_hex(const uint8_t *bytes, size_t size, void *digits) {
  base16_encode_update((char *)digits, size, bytes);
}

static inline int shim_equal_in_constant_time(const uint8_t *left, const uint8_t *right, size_t size) {
  return memeql_sec(left, right, size);
}
