#pragma once

#include "model/cluster/units.h"

#include <optional>
#include <vector>

namespace faultmap {

inline constexpr int priorityCount = 8;
inline constexpr int defaultPriority = 3;

struct PrioritySettings {
    int priority = 0;
    bool lossless = false;
    std::optional<int> trafficClass;
    std::optional<int> priorityGroup;
    std::optional<DataSize> kmin;
    std::optional<DataSize> kmax;
    std::optional<DataSize> xoff;

    bool operator==(const PrioritySettings&) const = default;
};

struct Qos {
    bool stated = false; ///< Whether the file has `qos` at all.
    std::optional<std::vector<PrioritySettings>> priorities;
    int training = defaultPriority;
    int inference = defaultPriority;
    int storage = defaultPriority;
    std::optional<int> management;
    std::optional<int> cnp;
    bool watchdog = false;

    bool operator==(const Qos&) const = default;

    /// What the list says of a priority. Without the list, 3 is lossless; an unlisted priority is lossy.
    PrioritySettings settingsOf(int priority) const
    {
        if (!priorities)
            return {.priority = priority, .lossless = priority == defaultPriority};
        for (const PrioritySettings& settings : *priorities)
            if (settings.priority == priority)
                return settings;
        return {.priority = priority};
    }
};

} // namespace faultmap
