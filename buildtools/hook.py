"""The Hatch build hook: puts the kernel and the site into the wheel, and tags it by platform."""

import os
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The kernel links no C library and no Python, so one build serves each of these whole.
PLATFORM_TAGS = {
    "x86_64-linux-gnu": "manylinux_2_17_x86_64.musllinux_1_1_x86_64",
    "aarch64-linux-gnu": "manylinux_2_17_aarch64.musllinux_1_1_aarch64",
    "x86_64-macos.11.0": "macosx_11_0_x86_64",
    "aarch64-macos.11.0": "macosx_11_0_arm64",
    "x86_64-windows-gnu": "win_amd64",
    "aarch64-windows-gnu": "win_arm64",
}


class BuildHook(BuildHookInterface[Any]):
    """Builds for this machine, or for the target that ``NINEFOLD_TARGET`` names."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from buildtools import kernel, site

        target = os.environ.get("NINEFOLD_TARGET") or kernel.host_target()
        package = kernel.ROOT / "src" / "ninefold"
        editable = version == "editable"
        library = kernel.build_library(
            kernel.LIBRARY_FOLDER if editable else kernel.OBJECTS / target, target
        )
        site.build_site(package / "site")
        if editable:
            return
        build_data["force_include"][str(library)] = f"ninefold/kernel/lib/{library.name}"
        build_data["artifacts"].append("/src/ninefold/site")
        build_data["pure_python"] = False
        if target in PLATFORM_TAGS:
            build_data["tag"] = f"py3-none-{PLATFORM_TAGS[target]}"
        else:
            build_data["infer_tag"] = True
