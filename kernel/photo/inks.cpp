// The ink of one digit, measured against the ground behind it. ninefold/kernel/photo.py calls it.
#include "../ninefold.h"

#pragma clang fp contract(off)

namespace ninefold::photo {

constexpr int kSide = 32;

// Colours are red, green and blue. Lengths and places are shares of the patch's side.
struct Ink {
  float ground[3];
  float core[3];   // The colour of the pixels that are least like the ground.
  float total[3];  // The same from all the ink, which holds where JPEG has smeared the hue.
  float grain, area, thickness, x, y, width, height;
};

namespace {

constexpr int kSize = kSide * kSide;
constexpr int kCorePixels = 24;

float across(int at) { return (at % kSide + 0.5f) / kSide - 0.5f; }
float down(int at) { return (at / kSide + 0.5f) / kSide - 0.5f; }

// Only a round window counts, since the corners may hold lines or lie outside a digit's disc.
bool is_inside(int at) { return across(at) * across(at) + down(at) * down(at) < 0.25f; }

// A digit is narrower than the window, so the ground shows on both sides of it.
bool is_beside(int at) { return is_inside(at) && __builtin_fabsf(across(at)) > 0.28f; }

float lightness(const float* colour) {
  return 0.3f * colour[0] + 0.59f * colour[1] + 0.11f * colour[2];
}

struct Tally {
  int counts[256] = {}, total = 0;

  void add(float level) { ++counts[static_cast<int>(level)], ++total; }

  // The level that this many lie below.
  int level(int rank) const {
    int at = 0;
    while (at < 255 && (rank -= counts[at]) >= 0) ++at;
    return at;
  }
};

void measure_ground(const uint8_t* patch, Ink& ink) {
  Tally channels[3];
  for (int at = 0; at < kSize; ++at) {
    if (!is_beside(at)) continue;
    for (int channel = 0; channel < 3; ++channel) channels[channel].add(patch[3 * at + channel]);
  }
  const int count = channels[0].total;
  for (int channel = 0; channel < 3; ++channel)
    ink.ground[channel] = channels[channel].level(count / 2);
  ink.grain = channels[1].level(13 * count / 20) - channels[1].level(7 * count / 20);
}

// Also gives how much of each pixel is inked, from 0 to 1.
void measure_colour(const uint8_t* patch, Ink& ink, float (&cover)[kSize]) {
  float changes[kSize][3] = {}, sum[3] = {}, core[3] = {}, lean = 0;
  for (int at = 0; at < kSize; ++at) {
    for (int channel = 0; channel < 3 && is_inside(at); ++channel) {
      sum[channel] += changes[at][channel] = patch[3 * at + channel] - ink.ground[channel];
    }
    cover[at] = lightness(changes[at]);
    lean += cover[at] * __builtin_fabsf(cover[at]);
  }
  const float sign = lean < 0 ? -1 : 1;
  Tally strengths;
  for (float& each : cover) strengths.add(each = sign * each > 0 ? sign * each : 0);
  const int least = strengths.level(kSize - kCorePixels);
  int count = 0;
  for (int at = 0; at < kSize; ++at) {
    if (cover[at] < least) continue;
    for (int channel = 0; channel < 3; ++channel) core[channel] += changes[at][channel];
    ++count;
  }
  const float contrast = __builtin_fabsf(lightness(core)) / count + 0.5f;
  const float inked = sign * lightness(sum) / contrast;
  const float pixels = inked > kCorePixels ? inked : kCorePixels;
  for (int channel = 0; channel < 3; ++channel) {
    ink.core[channel] = ink.ground[channel] + core[channel] / count;
    ink.total[channel] = ink.ground[channel] + sum[channel] / pixels;
  }
  // The faintest fifth is noise or blur.
  for (float& each : cover) {
    each = (each / contrast - 0.2f) / 0.6f;
    each = each < 0 ? 0 : each > 1 ? 1 : each;
  }
}

void measure_shape(const float (&cover)[kSize], Ink& ink) {
  float area = 1, outline = 1, x = 0, y = 0, xx = 0, yy = 0;
  for (int at = 0; at < kSize - kSide; ++at) {
    const float right = cover[at + 1] - cover[at], below = cover[at + kSide] - cover[at];
    outline += __builtin_elementwise_sqrt(right * right + below * below);
    area += cover[at];
    x += cover[at] * across(at);
    y += cover[at] * down(at);
    xx += cover[at] * across(at) * across(at);
    yy += cover[at] * down(at) * down(at);
  }
  ink.area = area / kSize;
  ink.thickness = 2 * area / outline / kSide;  // A stroke has two edges.
  ink.x = x / area;
  ink.y = y / area;
  ink.width = __builtin_elementwise_sqrt(xx / area - ink.x * ink.x + 1e-4f);
  ink.height = __builtin_elementwise_sqrt(yy / area - ink.y * ink.y + 1e-4f);
}

}  // namespace

// `patch` is a picture of kSide by kSide pixels, with a digit in its middle.
NF_EXPORT void nf_photo_ink(const uint8_t* patch, Ink* ink) {
  float cover[kSize];
  measure_ground(patch, *ink);
  measure_colour(patch, *ink, cover);
  measure_shape(cover, *ink);
}

}  // namespace ninefold::photo
