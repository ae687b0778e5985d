"""The picture reader's targets: accuracy, on real and on rendered pictures, and speed."""
