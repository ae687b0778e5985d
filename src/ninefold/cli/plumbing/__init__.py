"""What the commands share: options, input, output, progress and exit status."""
