// Area averaging in whole numbers, so that every machine gives the same pixels.
#include "pixels.h"

void pixels_narrow(const uint8_t *row, uint32_t width, uint64_t *sums, uint32_t narrow) {
  // On a line of width × narrow units, a source pixel is `narrow` long and a result `width` long.
  uint32_t unused = narrow;
  for (uint32_t x = 0; x < narrow; x++, sums += 4) {
    uint64_t red = 0, green = 0, blue = 0, alpha = 0;
    for (uint32_t room = width; room > 0;) {
      uint32_t share = unused < room ? unused : room;
      uint64_t weight = (uint64_t)share * row[3];
      red += weight * row[0];
      green += weight * row[1];
      blue += weight * row[2];
      alpha += weight;
      room -= share;
      unused -= share;
      if (unused == 0) {
        row += 4;
        unused = narrow;
      }
    }
    sums[0] = red;
    sums[1] = green;
    sums[2] = blue;
    sums[3] = alpha;
  }
}

void pixels_add(uint64_t *totals, const uint64_t *sums, uint64_t weight, uint32_t count) {
  for (size_t index = 0; index < (size_t)count * 4; index++) totals[index] += sums[index] * weight;
}

void pixels_average(uint64_t *totals, uint64_t area, uint8_t *row, uint32_t count) {
  for (; count > 0; count--, totals += 4, row += 4) {
    uint64_t alpha = totals[3];
    for (int channel = 0; channel < 3; channel++) {
      row[channel] = alpha ? (uint8_t)((totals[channel] + alpha / 2) / alpha) : 0;
      totals[channel] = 0;
    }
    row[3] = (uint8_t)((alpha + area / 2) / area);
    totals[3] = 0;
  }
}
