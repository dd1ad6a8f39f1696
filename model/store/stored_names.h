#pragma once

#include "model/store/sql.h"

/// Enums are stored under their keys, so that their order may change.
namespace faultmap::history_schema {

inline sql::Failure unknownStoredName(const std::string& name)
{
    return {Message("this history holds \"%1\", which this release of Faultmap does not know; use a newer one", name)};
}

template <class Enum>
std::optional<Enum> enumWithKey(const std::string& key, std::size_t count)
{
    for (std::size_t index = 0; index < count; ++index)
        if (keyOf(static_cast<Enum>(index)) == key)
            return static_cast<Enum>(index);
    return std::nullopt;
}

template <class Enum>
Enum storedEnum(const std::string& key, std::size_t count)
{
    if (const std::optional<Enum> value = enumWithKey<Enum>(key, count))
        return *value;
    throw unknownStoredName(key);
}

} // namespace faultmap::history_schema
