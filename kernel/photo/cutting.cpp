// Resamples a part of a picture, several pixels at a time. ninefold/kernel/photo.py calls it.
//
// A picture is rows of red, green and blue bytes. The middle of its first pixel is (0.5, 0.5).
#include "../ninefold.h"

#pragma clang fp contract(off)

namespace {

#ifdef __AVX2__
constexpr int kLanes = 8;
#else
constexpr int kLanes = 4;
#endif

using Reals = float __attribute__((vector_size(4 * kLanes)));
using Wholes = int32_t __attribute__((vector_size(4 * kLanes)));

Reals real(Wholes values) { return __builtin_convertvector(values, Reals); }

Reals clamp(Reals values, float most) {
  return values > 0 ? (values < most ? values : Reals{} + most) : Reals{};
}

struct Picture {
  const uint8_t* bytes;
  int width, height;

  // The pixels with these numbers, each with red in its lowest byte.
  Wholes pixels(Wholes numbers) const {
    Wholes packed = {};
    for (int lane = 0; lane < kLanes; ++lane) {
      const uint8_t* pixel = bytes + 3 * numbers[lane];
      packed[lane] = pixel[0] | pixel[1] << 8 | pixel[2] << 16;
    }
    return packed;
  }

  // Adds the colour at each point, blended from the four nearest pixels.
  void add_colours(Reals x, Reals y, Reals (&sums)[3]) const {
    x = clamp(x - 0.5f, width - 1);
    y = clamp(y - 0.5f, height - 1);
    const Wholes left = __builtin_convertvector(x, Wholes),
                 top = __builtin_convertvector(y, Wholes);
    const Wholes at = top * width + left;
    const Wholes right = (left + 1 < width) & 1, below = (top + 1 < height) & width;
    const Wholes corners[] = {pixels(at), pixels(at + right), pixels(at + below),
                              pixels(at + below + right)};
    const Reals across = x - real(left), down = y - real(top);
    for (int channel = 0; channel < 3; ++channel) {
      const auto level = [&](int corner) { return real(corners[corner] >> 8 * channel & 255); };
      const Reals upper = level(0) + across * (level(1) - level(0));
      const Reals lower = level(2) + across * (level(3) - level(2));
      sums[channel] += upper + down * (lower - upper);
    }
  }
};

}  // namespace

// Cuts out a parallelogram as a square picture. `frame` holds its middle, then the vector of its
// top edge, then that of its left edge, then how it tilts away along each, for perspective.
// Each pixel is the mean of `samples` by `samples` points.
NF_EXPORT void NF_FUNCTION(photo_cut)(const uint8_t* bytes, int32_t width, int32_t height,
                                      const float* frame, int32_t side, int32_t samples,
                                      uint8_t* out) {
  const Picture picture{bytes, width, height};
  const float step = 1.0f / (side * samples);
  for (int row = 0; row < side; ++row) {
    for (int first = 0; first < side; first += kLanes) {
      Wholes columns = {};
      for (int lane = 0; lane < kLanes; ++lane) columns[lane] = first + lane;
      Reals sums[3] = {};
      for (int down = 0; down < samples; ++down) {
        for (int across = 0; across < samples; ++across) {
          const Reals flat_u = (real(columns * samples + across) + 0.5f) * step - 0.5f;
          const float flat_v = (row * samples + down + 0.5f) * step - 0.5f;
          const Reals distance = 1 + flat_u * frame[6] + flat_v * frame[7];
          const Reals u = flat_u / distance, v = flat_v / distance;
          picture.add_colours(frame[0] + u * frame[2] + v * frame[4],
                              frame[1] + u * frame[3] + v * frame[5], sums);
        }
      }
      for (int lane = 0; lane < kLanes && first + lane < side; ++lane) {
        for (const Reals& sum : sums)
          *out++ = static_cast<uint8_t>(sum[lane] / (samples * samples) + 0.5f);
      }
    }
  }
}
