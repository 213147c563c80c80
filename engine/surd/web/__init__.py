"""The browser and the JSON API: thin faces on `surd.drills`."""
