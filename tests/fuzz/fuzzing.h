#pragma once

#include "model/cluster/cluster.h"
#include "model/formats/input_text.h"

#include <span>

namespace faultmap::fuzz {

/// An input is one or more pieces with a form feed between them. A piece's first line names the reader of the rest, so
/// that a mutation which spoils a format's signature still reaches that format's reader.
struct Piece {
    std::string_view reader;
    std::string_view option; ///< What follows the reader's name and a blank.
    std::string_view body;
};

/// Parsers that are fuzzed together, on one corpus.
struct Family {
    std::string_view name;
    std::vector<std::string_view> readers;
    /// Those for which a file is a good seed.
    std::vector<std::string_view> (*readersOf)(const std::string& text);
    void (*run)(std::span<const Piece> pieces);
};

Family designFamily();
Family inventoryFamily();
Family countersFamily();

/// Keeps the input that is being run, with `detail` beside it, unless enough of this kind are kept. The run goes on,
/// since starting again after each finding would take most of its time.
void keepFinding(const std::string& kind, std::string_view detail);
/// Runs an input, and keeps it if it breaks a promise.
void runInput(const Family& family, std::string_view input);
/// Ends the input's run as a finding.
void require(bool holds, const std::string& promise, std::string_view detail = {});

/// Absent if the bytes are no text, and so would never reach a reader.
std::optional<InputText> asInput(std::string_view bytes);
/// The path of a file with these bytes, which lasts until the next call.
QString asFile(std::string_view bytes);
/// A cluster file in the checkout.
Cluster projectCluster(const char* relativePath);

/// Words them all, and returns whether there is an error among them.
bool hasError(const std::vector<Diagnostic>& diagnostics);
/// What Faultmap writes it must read again, and then write the same.
void requireRoundTrip(const Cluster& cluster);
void requireOpens(const std::string& clusterFile, const std::string& promise);
/// Evaluates a scenario or a failed switch on a small cluster. Large ones are left out, since they only take longer.
void runEngine(Cluster cluster);
bool isSmall(const Cluster& cluster);

/// Readers of the design family that have files of their own.
void fuzzWords(const InputText& input);
void fuzzOptions(const InputText& input);

} // namespace faultmap::fuzz
