#pragma once

#include <span>

/// Reads DOT graphs from standard input, and prints a record for each node and then each edge: its line, its name
/// (for an edge, its tail's), `--` and its head's name (both empty for a node), and its values of `attributes`.
/// Each field ends with a NUL. Returns false after a syntax error, which goes to standard error.
bool listGraphs(std::span<char*> attributes);
