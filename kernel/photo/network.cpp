// One layer of a convolutional network. ninefold/kernel/photo.py calls it.
//
// Sums are taken in a fixed order and never fused, so every machine gets the same bits.
#include "../ninefold.h"

#pragma clang fp contract(off)

namespace {

// The layer's shape. `outputs` is a multiple of 8.
struct Layer {
  int32_t window, stride, dilation, padding, inputs, outputs, rectified;
};

// As typedefs, because an alias would lose the alignment.
typedef float Eight __attribute__((vector_size(32), aligned(4)));
typedef int8_t Bytes __attribute__((vector_size(8), aligned(1)));

constexpr int kMostChannels = 256, kWidestWindow = 5;
constexpr float kPadding[kMostChannels] = {};

// Output positions worked at once, so that each weight is loaded less often. Their sums must fit
// in the registers.
#ifdef __AVX2__
constexpr int kPlaces = 8;
#else
constexpr int kPlaces = 4;
#endif

// For each tap of the window, where its channels lie at each of the positions.
using Taps = const float * [kWidestWindow * kWidestWindow][kPlaces];

class Images {
 public:
  Images(const Layer& layer, const float* values, int width, int height)
      : layer_(layer), values_(values), width_(width), height_(height) {}

  int places() const { return shrunk(width_) * shrunk(height_); }

  void find_taps(int place, int slot, Taps& taps) const {
    const int image = place / places(), within = place % places(), row = shrunk(width_);
    const int left = within % row * layer_.stride - layer_.padding;
    const int top = within / row * layer_.stride - layer_.padding;
    for (int down = 0, tap = 0; down < layer_.window; ++down) {
      for (int across = 0; across < layer_.window; ++across, ++tap) {
        const int x = left + across * layer_.dilation, y = top + down * layer_.dilation;
        const bool inside = x >= 0 && y >= 0 && x < width_ && y < height_;
        taps[tap][slot] =
            inside ? values_ + ((image * height_ + y) * width_ + x) * layer_.inputs : kPadding;
      }
    }
  }

 private:
  int shrunk(int length) const {
    const int reach = layer_.dilation * (layer_.window - 1) + 1;
    return (length + 2 * layer_.padding - reach) / layer_.stride + 1;
  }

  const Layer layer_;
  const float* values_;
  const int width_, height_;
};

// Adds up eight outputs at every position.
void accumulate(const Layer& layer, const Taps& taps, const Eight* weights,
                Eight (&sums)[kPlaces]) {
  for (int tap = 0; tap < layer.window * layer.window; ++tap) {
    for (int channel = 0; channel < layer.inputs; ++channel, ++weights) {
      for (int slot = 0; slot < kPlaces; ++slot) sums[slot] += *weights * taps[tap][slot][channel];
    }
  }
}

}  // namespace

// Images are rows of pixels, each with all its channels. `packed` holds a block of weights for
// every eight outputs, ordered by row, column, input and output. `weights` has room for them all.
NF_EXPORT void NF_FUNCTION(photo_convolve)(const Layer* shape, const int8_t* packed,
                                           const Eight* scales, const Eight* biases,
                                           const float* input, int32_t count, int32_t width,
                                           int32_t height, Eight* weights, Eight* output) {
  const Layer layer = *shape;
  const int blocks = layer.outputs / 8, length = layer.window * layer.window * layer.inputs;
  for (int block = 0; block < blocks; ++block) {
    for (int at = block * length; at < (block + 1) * length; ++at) {
      const Bytes whole = reinterpret_cast<const Bytes*>(packed)[at];
      weights[at] = __builtin_convertvector(whole, Eight) * scales[block];
    }
  }
  const Images images(layer, input, width, height);
  const int places = count * images.places();
  for (int first = 0; first < places; first += kPlaces) {
    const int used = places - first < kPlaces ? places - first : kPlaces;
    Taps taps;
    for (int slot = 0; slot < kPlaces; ++slot) images.find_taps(first + slot % used, slot, taps);
    for (int block = 0; block < blocks; ++block) {
      Eight sums[kPlaces] = {};
      accumulate(layer, taps, weights + block * length, sums);
      for (int slot = 0; slot < kPlaces; ++slot) {
        const Eight value = sums[slot] + biases[block];
        if (slot >= used) continue;
        output[(first + slot) * blocks + block] =
            layer.rectified ? (value > 0 ? value : Eight{}) : value;
      }
    }
  }
}
