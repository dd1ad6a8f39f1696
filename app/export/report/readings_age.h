#pragma once

#include "model/health/assessment.h"

#include <QString>

namespace faultmap {

/// How far some readings speak of the present. Whatever is exported says so, as it leaves the window's bars behind.
struct ReadingsAge {
    enum class Standing : std::uint8_t {
        AsRead,
        Stale, ///< Their live source has failed or is paused.
        Past,
    };

    Standing standing = Standing::AsRead;
    std::optional<Timestamp> takenAt; ///< None unless the files or the live source tell.

    /// By the times that the files give, else by `polledAt`. Readings that are not fresh count as past.
    static ReadingsAge of(const Readings& readings, const Assessment& assessment, Standing known = Standing::AsRead,
                          std::optional<Timestamp> polledAt = {});

    bool warns() const { return standing != Standing::AsRead; }
    /// "past readings, of 2026-03-01 02:10:00 UTC"
    QString stamp() const;
    QString sentence() const;
};

} // namespace faultmap
