"""``python -m training PICTURES`` renders samples, fits the networks and writes the weights."""

import argparse
import time
from itertools import chain
from pathlib import Path
from random import Random

import cv2
import torch

from ninefold.kernel.photo import Layer
from ninefold.photo.network import WEIGHTS, Networks, networks, to_bytes
from training import finder, judge, positions, reader, scenes
from training.drawing import fonts
from training.drawing.styles import Kit

SEED = 9
SCENES = 5000
FINDER_STEPS = 6500
READER_STEPS = 17000
GAMES = 6000
JUDGE_STEPS = 22000


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the picture reader.")
    parser.add_argument("pictures", type=Path, help="folder with train/ and its two CSV files")
    parser.add_argument("--judge-only", action="store_true", help="keep the other two networks")
    parser.add_argument("--share", type=float, default=1, help="do this share of the work")
    options = parser.parse_args()
    # One thread, so that sums are taken in the same order every time.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    kit = Kit(fonts.families(fonts.PRINTED), fonts.families(fonts.HANDWRITTEN))
    if not options.judge_only:
        _install(_finder_and_reader(kit, options.pictures, options.share))
    _install(networks()._replace(judge=_judge(kit, options.pictures, options.share)))


def _finder_and_reader(kit: Kit, pictures: Path, share: float) -> Networks:
    torch.manual_seed(SEED)
    random = Random(SEED)
    made_up, real, cells = [], [], []
    for _ in range(round(SCENES * share)):
        scene = scenes.made_up(random, kit)
        made_up += [finder.view(random, scene) for _ in range(2)]
        cells.append(reader.samples(random, scene, slip=0.035))
    for scene in scenes.photographed(pictures):
        real += [finder.view(random, scene) for _ in range(round(6 * share) or 1)]
        cells += [reader.samples(random, scene, 0.02) for _ in range(round(3 * share))]
    print(f"{sum(len(part.truths) for part in cells)} cells, {time.process_time():.0f} s of CPU")
    return Networks(
        finder.train(random, made_up, real, round(FINDER_STEPS * share)),
        reader.train(cells, round(READER_STEPS * share)),
        judge=[],
    )


def _judge(kit: Kit, pictures: Path, share: float) -> list[Layer]:
    """The judge learns from what the installed finder and cell reader see."""
    torch.manual_seed(SEED)
    random = Random(SEED)
    games = chain(
        positions.photographed(random, kit, pictures),
        *(positions.made_up(random, kit) for _ in range(round(GAMES * share))),
    )
    lessons = [lesson for game in games for lesson in judge.lessons(random, game)]
    print(f"{len(lessons)} lessons, {time.process_time():.0f} s of CPU")
    return judge.train(lessons, round(JUDGE_STEPS * share))


def _install(trained: Networks) -> None:
    WEIGHTS.write_bytes(to_bytes(trained))
    networks.cache_clear()


if __name__ == "__main__":
    main()
