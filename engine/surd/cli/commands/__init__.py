"""One module for each command or small family of commands. Each imports what is heavy only when it runs."""
