"""Working out what a tree is worth, within a budget, and comparing it with another."""
