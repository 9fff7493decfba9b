"""Training: from a tagged corpus to the learned files of a pack."""
