#include "tests/support/registry.h"

#include <QFileInfo>

namespace faultmap::test {

std::map<QString, Factory>& registeredTests()
{
    static std::map<QString, Factory> tests;
    return tests;
}

bool registerTest(const char* sourcePath, Factory factory)
{
    return registeredTests().emplace(QFileInfo(QString::fromUtf8(sourcePath)).baseName(), std::move(factory)).second;
}

} // namespace faultmap::test
