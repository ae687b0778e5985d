"""Text that is read a line at a time, whatever mixture of layouts and codes it holds."""
