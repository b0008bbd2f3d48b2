"""The program's own clone and its remote. Everything here blocks: call it from a worker thread."""
