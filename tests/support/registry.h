#pragma once

#include <QObject>

#include <functional>
#include <map>
#include <memory>

namespace faultmap::test {

using Factory = std::function<std::unique_ptr<QObject>()>;

/// The test classes of this program, by the name of their file.
std::map<QString, Factory>& registeredTests();
bool registerTest(const char* sourcePath, Factory factory);

} // namespace faultmap::test

/// Makes a Qt Test class runnable as `FOLDER_tests FILE_STEM [Qt Test options]`.
#define FAULTMAP_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        faultmap::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
