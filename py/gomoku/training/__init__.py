"""Training the shipped network: self-play, learning with PyTorch, and a gate between rounds."""
