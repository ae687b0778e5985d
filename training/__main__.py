"""``python -m training PICTURES`` renders samples, fits both networks and writes the weights."""

import argparse
import time
from pathlib import Path
from random import Random

import cv2
import torch

from ninefold.photo.network import WEIGHTS, Networks, to_bytes
from training import finder, reader, scenes
from training.drawing import fonts
from training.drawing.styles import Kit

SEED = 9
SCENES = 5000
FINDER_STEPS = 6500
READER_STEPS = 17000


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the picture reader.")
    parser.add_argument("pictures", type=Path, help="folder with train/ and its two CSV files")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument("--share", type=float, default=1, help="do this share of the work")
    options = parser.parse_args()
    # One thread, so that sums are taken in the same order every time.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(SEED)
    random = Random(SEED)

    kit = Kit(fonts.families(fonts.PRINTED), fonts.families(fonts.HANDWRITTEN))
    made_up, real, cells = [], [], []
    for _ in range(round(SCENES * options.share)):
        scene = scenes.made_up(random, kit)
        made_up += [finder.view(random, scene) for _ in range(2)]
        cells.append(reader.samples(random, scene, slip=0.035))
    for scene in scenes.photographed(options.pictures):
        real += [finder.view(random, scene) for _ in range(round(6 * options.share) or 1)]
        cells += [reader.samples(random, scene, 0.02) for _ in range(round(3 * options.share))]
    print(f"{sum(len(part.truths) for part in cells)} cells, {time.process_time():.0f} s of CPU")

    trained = Networks(
        finder.train(random, made_up, real, round(FINDER_STEPS * options.share)),
        reader.train(cells, round(READER_STEPS * options.share)),
    )
    options.output.write_bytes(to_bytes(trained))


if __name__ == "__main__":
    main()
