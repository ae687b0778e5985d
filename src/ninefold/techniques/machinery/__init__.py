"""The searches that several families of finders share."""
