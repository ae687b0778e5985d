// Pictures on their way into the networks. ninefold/kernel/photo.py calls these.
//
// A picture is rows of red, green and blue bytes. The middle of its first pixel is (0.5, 0.5).
#include "../ninefold.h"

#pragma clang fp contract(off)

namespace ninefold::photo {
namespace {

// Differences of a few grey levels are noise, and these keep them from being stretched.
constexpr float kReliefFloor = 1.5f, kPatchFloor = 3.0f;

template <typename Number>
Number clamp(Number value, Number low, Number high) {
  return value > low ? (value < high ? value : high) : low;
}

float grey(const uint8_t* pixel) {
  return (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) / 256.0f;
}

// How much of the pixel that starts at `at` lies between `from` and `to`.
float overlap(int at, float from, float to) {
  return clamp<float>(at + 1, from, to) - clamp<float>(at, from, to);
}

// The mean of each value and its neighbours along one axis.
void smear(const float* from, float* to, int lines, int line_step, int length, int step,
           int reach) {
  for (int line = 0; line < lines; ++line, from += line_step, to += line_step) {
    const auto value = [&](int at) { return from[clamp(at, 0, length - 1) * step]; };
    float sum = 0;
    for (int at = -reach; at <= reach; ++at) sum += value(at);
    for (int at = 0; at < length; ++at) {
      to[at * step] = sum / (2 * reach + 1);
      sum += value(at + reach + 1) - value(at - reach);
    }
  }
}

void blur(const float* from, float* to, float* scratch, int width, int height, int reach) {
  smear(from, scratch, height, width, width, 1, reach);
  smear(scratch, to, width, 1, height, width, reach);
}

}  // namespace

// The picture in grey at another size, each pixel the mean of the area that it covers.
// `scratch` has room for one row of the picture.
NF_EXPORT void nf_photo_resize(const uint8_t* picture, int32_t width, int32_t height,
                               int32_t new_width, int32_t new_height, float* scratch, float* out) {
  const float wide = static_cast<float>(width) / new_width;
  const float tall = static_cast<float>(height) / new_height;
  for (int row = 0; row < new_height; ++row) {
    const float top = row * tall, bottom = top + tall;
    for (int x = 0; x < width; ++x) scratch[x] = 0;
    for (int y = static_cast<int>(top); y < bottom && y < height; ++y) {
      const float share = overlap(y, top, bottom);
      for (int x = 0; x < width; ++x) scratch[x] += share * grey(picture + 3 * (y * width + x));
    }
    for (int column = 0; column < new_width; ++column) {
      const float left = column * wide, right = left + wide;
      float sum = 0;
      for (int x = static_cast<int>(left); x < right && x < width; ++x) {
        sum += overlap(x, left, right) * scratch[x];
      }
      *out++ = sum / (wide * tall);
    }
  }
}

// Replaces each grey by how far it stands out from its surroundings, relative to the contrast
// there, so that shadows vanish and faint lines show. `scratch` has room for two such images.
NF_EXPORT void nf_photo_relief(float* greys, int32_t width, int32_t height, float* scratch) {
  const int size = width * height;
  float* around = scratch + size;
  blur(greys, around, scratch, width, height, 3);
  for (int at = 0; at < size; ++at) {
    greys[at] -= around[at];
    around[at] = __builtin_fabsf(greys[at]);
  }
  blur(around, around, scratch, width, height, 4);
  for (int at = 0; at < size; ++at) greys[at] /= around[at] + kReliefFloor;
}

// A picture of `size` pixels in grey, with a mean of 0 and a spread of about 1.
NF_EXPORT void nf_photo_standardise(const uint8_t* picture, int32_t size, float* out) {
  float sum = 0, squares = 0;
  for (int at = 0; at < size; ++at) sum += out[at] = grey(picture + 3 * at);
  for (int at = 0; at < size; ++at) {
    out[at] -= sum / size;
    squares += out[at] * out[at];
  }
  const float spread = __builtin_elementwise_sqrt(squares / size) + kPatchFloor;
  for (int at = 0; at < size; ++at) out[at] /= spread;
}

}  // namespace ninefold::photo
