"""Building, fitting and exporting a stack of convolutions."""

import time
from array import array
from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn

from ninefold.kernel.photo import Layer, Shape


def build(shapes: Sequence[Shape]) -> nn.Sequential:
    """A network of these layers. Each rectified one is normalised while it learns."""
    blocks = []
    for window, stride, dilation, padding, inputs, outputs, rectified in shapes:
        layer = nn.Conv2d(inputs, outputs, window, stride, padding, dilation, bias=not rectified)
        after = [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)] if rectified else []
        blocks.append(nn.Sequential(layer, *after))
    return nn.Sequential(*blocks).to(memory_format=torch.channels_last)


def fit(network: nn.Sequential, steps: int, batch_loss: Callable[[], Tensor]) -> None:
    """Take ``steps`` steps down the loss of fresh batches, and report now and then."""
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.12)
    losses = []
    for step in range(1, steps + 1):
        loss = batch_loss()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % (steps // 10 or 1) == 0:
            mean, seconds = sum(losses) / len(losses), time.process_time()
            print(f"step {step} of {steps}: loss {mean:.4f}, {seconds:.0f} s of CPU", flush=True)
            losses.clear()


def export(network: nn.Sequential, shapes: Sequence[Shape]) -> list[Layer]:
    """The layers as the kernel takes them: normalisation folded in, and a byte for each weight."""
    layers = []
    for block, shape in zip(network.eval(), shapes, strict=True):
        layer = nn.utils.fuse_conv_bn_eval(block[0], block[1]) if shape.rectified else block[0]
        weights = layer.weight.detach()
        scales = weights.abs().amax((1, 2, 3)).clamp(min=1e-12) / 127
        whole = (weights / scales[:, None, None, None]).round().to(torch.int8)
        blocks = whole.reshape(-1, 8, *whole.shape[1:]).permute(0, 3, 4, 2, 1)
        numbers = array("f", scales.tolist()), array("f", layer.bias.tolist())
        layers.append(Layer(shape, blocks.contiguous().numpy().tobytes(), *numbers))
    return layers
