"""The language server. It reads through the compilers and the build layer, and writes nothing."""
