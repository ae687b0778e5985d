"""Benchmarks and full-size checks. Run each as ``python -m bench.NAME --help``."""
