#include <stdlib.h>
#include <string.h>

#include "pixels.h"

// Reads one channel of a pixel. Channel 3 is alpha.
static inline int channel(const uint8_t *pixel, int index, bool is_deep) {
  return is_deep ? pixel[index * 2] << 8 | pixel[index * 2 + 1] : pixel[index];
}

void pixels_compare(const uint8_t *left, const uint8_t *right, uint32_t count, bool is_deep, uint32_t tolerance,
                    uint8_t *bits) {
  size_t size = is_deep ? 8 : 4;
  if (memcmp(left, right, count * size) == 0) return;
  // Multiplying by 257 stretches 255ths to 65,535ths.
  int allowed = is_deep ? tolerance * 257 : tolerance;
  for (uint32_t x = 0; x < count; x++, left += size, right += size) {
    if (memcmp(left, right, 4) == 0 && !is_deep) continue;
    if (channel(left, 3, is_deep) == 0 && channel(right, 3, is_deep) == 0) continue;
    bool differs = false;
    for (int index = 0; index < 4; index++) {
      differs |= abs(channel(left, index, is_deep) - channel(right, index, is_deep)) > allowed;
    }
    bits[x / 8] |= differs << (7 - x % 8);
  }
}
