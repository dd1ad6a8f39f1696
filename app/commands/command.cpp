#include "app/commands/command.h"

namespace faultmap {

QStringList Invocation::values(const QString& option) const
{
    QStringList found;
    for (const GivenOption& given : options)
        if (given.name == option)
            found << given.value;
    return found;
}

} // namespace faultmap
