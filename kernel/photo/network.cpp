// One layer of a convolutional network. ninefold/kernel/photo.py calls it.
//
// Sums are taken in a fixed order and never fused, so every machine gets the same bits.
#include "../ninefold.h"

#pragma clang fp contract(off)

namespace ninefold::photo {

// The layer's shape. `outputs` is a multiple of 8, and `inputs` at most kMostChannels.
struct Layer {
  int32_t window, stride, dilation, padding, inputs, outputs, rectified;
};

namespace {

using Four = float __attribute__((vector_size(16), aligned(4)));

constexpr int kMostChannels = 256;
constexpr int kPlaces = 4;  // Output positions worked at once, so each weight is loaded less often.
constexpr float kPadding[kMostChannels] = {};

class Convolution {
 public:
  Convolution(const Layer& layer, const float* input, int width, int height)
      : layer_(layer), input_(input), width_(width), height_(height) {}

  int places() const { return shrunk(width_) * shrunk(height_); }

  // Adds up eight channels at kPlaces positions, from `first` on.
  void accumulate(int first, int last, const float* weights, Four (&sums)[kPlaces][2]) const {
    Corner corners[kPlaces];
    for (int at = 0; at < kPlaces; ++at)
      corners[at] = corner(first + at < last ? first + at : last);
    for (int down = 0; down < layer_.window; ++down) {
      for (int across = 0; across < layer_.window; ++across) {
        const float* taps[kPlaces];
        for (int at = 0; at < kPlaces; ++at) taps[at] = tap(corners[at], across, down);
        for (int channel = 0; channel < layer_.inputs; ++channel, weights += 8) {
          const Four* pair = reinterpret_cast<const Four*>(weights);
          for (int at = 0; at < kPlaces; ++at) {
            sums[at][0] += pair[0] * taps[at][channel];
            sums[at][1] += pair[1] * taps[at][channel];
          }
        }
      }
    }
  }

 private:
  // The top left of a window, in one image of the batch.
  struct Corner {
    int image, x, y;
  };

  int shrunk(int length) const {
    const int reach = layer_.dilation * (layer_.window - 1) + 1;
    return (length + 2 * layer_.padding - reach) / layer_.stride + 1;
  }

  Corner corner(int place) const {
    const int within = place % places(), row = shrunk(width_);
    return {place / places(), within % row * layer_.stride - layer_.padding,
            within / row * layer_.stride - layer_.padding};
  }

  const float* tap(Corner corner, int across, int down) const {
    const int x = corner.x + across * layer_.dilation, y = corner.y + down * layer_.dilation;
    if (x < 0 || y < 0 || x >= width_ || y >= height_) return kPadding;
    return input_ + ((corner.image * height_ + y) * width_ + x) * layer_.inputs;
  }

  const Layer layer_;
  const float* input_;
  const int width_, height_;
};

}  // namespace

// Images are rows of pixels, each with all its channels. `weights` holds a block for every eight
// outputs, ordered by row, column, input and output. `scratch` has room for one block as floats.
NF_EXPORT void nf_photo_convolve(const Layer* layer, const int8_t* weights, const float* scales,
                                 const float* biases, const float* input, int32_t images,
                                 int32_t width, int32_t height, float* scratch, float* output) {
  const Convolution convolution(*layer, input, width, height);
  const int places = images * convolution.places();
  const int block = layer->window * layer->window * layer->inputs * 8;
  for (int base = 0; base < layer->outputs; base += 8, weights += block) {
    for (int at = 0; at < block; ++at) scratch[at] = weights[at] * scales[base + at % 8];
    for (int first = 0; first < places; first += kPlaces) {
      Four sums[kPlaces][2] = {};
      convolution.accumulate(first, places - 1, scratch, sums);
      for (int at = 0; at < kPlaces && first + at < places; ++at) {
        for (int half = 0; half < 2; ++half) {
          const int channel = base + 4 * half;
          Four value = sums[at][half] + *reinterpret_cast<const Four*>(biases + channel);
          if (layer->rectified) value = value > 0 ? value : Four{};
          *reinterpret_cast<Four*>(output + (first + at) * layer->outputs + channel) = value;
        }
      }
    }
  }
}

}  // namespace ninefold::photo
