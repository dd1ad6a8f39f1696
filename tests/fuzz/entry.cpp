#include "tests/fuzz/fuzzing.h"

#include <QDir>
#include <QFile>

#include <iostream>

// What libFuzzer calls. FAULTMAP_FUZZ_FAMILY names the family; tests/fuzz/run sets it.

namespace faultmap::fuzz {
namespace {

const Family& chosenFamily()
{
    static const std::array families{designFamily(), inventoryFamily(), countersFamily()};
    static const auto chosen =
        std::ranges::find(families, qgetenv("FAULTMAP_FUZZ_FAMILY").toStdString(), &Family::name);
    require(chosen != families.end(), "FAULTMAP_FUZZ_FAMILY is design, inventory or counters");
    return *chosen;
}

/// Prints each of the family's readers, and then a reader and a path for each file that would make a seed for it.
void listSeeds(const QDir& folder)
{
    for (const std::string_view reader : chosenFamily().readers)
        std::cout << reader << '\n';
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
        if (const Loaded<InputText> input = readInputText(file.filePath()); input.value)
            for (const std::string_view reader : chosenFamily().readersOf(input.value->text))
                std::cout << reader << ' ' << input.value->path << '\n';
}

} // namespace
} // namespace faultmap::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv)
{
    if (*argc == 3 && std::string_view((*argv)[1]) == "--list-seeds") {
        faultmap::fuzz::listSeeds(QDir(QFile::decodeName((*argv)[2])));
        std::exit(0);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    faultmap::fuzz::runInput(faultmap::fuzz::chosenFamily(), {data, size});
    return 0;
}

/// The sanitizer calls it once for each place in the code, as it reports.
extern "C" void __ubsan_on_report() // NOLINT(bugprone-reserved-identifier)
{
    static int reports = 0;
    faultmap::fuzz::keepFinding("undefined behaviour " + std::to_string(++reports), "The report is in the log.");
}
// NOLINTEND(readability-identifier-naming)
