"""What the build runs: the kernel, the site, and the Hatch hook that calls both."""
