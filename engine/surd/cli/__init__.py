"""The command line: it parses the request, calls the layers above and shows the result."""
