"""The learners' grammar: from what was typed to a tree. Nothing here works anything out."""
