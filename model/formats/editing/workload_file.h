#pragma once

#include "model/formats/editing/workload_editing.h"
#include "model/formats/editing/yaml_data.h"

namespace faultmap {

enum class WorkloadKind : std::uint8_t { Job, Service, Tenant };

/// A change to one entry of `jobs`, `services` or `tenants`.
struct EntryEdit {
    WorkloadKind kind{};
    YamlData before; ///< Absent to add one.
    YamlData after;  ///< Absent to remove it.
};

/// A cluster file whose workloads are changed entry by entry, with their values as the user wrote them.
class WorkloadFile {
public:
    static Loaded<WorkloadFile> read(InputText input);

    /// Absent if there is none of that name. A tenant has one of its own even where the file only mentions it.
    YamlData entry(WorkloadKind kind, const std::string& name) const;
    /// Makes the differences between the edit's two sides, and follows a new name wherever the old one is used.
    /// Returns why it cannot.
    std::optional<Message> change(const EntryEdit& edit);

    /// The items of a top-level list, or any other top-level value.
    const YamlData& section(std::string_view key) const { return m_data[key]; }
    void setSection(std::string_view key, YamlData value);

    /// The text with the changes, checked by the cluster file's reader. An error names its key instead of a line.
    Loaded<EditedSource> written() const;

private:
    bool mentionsTenant(const std::string& name) const;
    void rename(WorkloadKind kind, const std::string& from, const std::string& to);

    InputText m_input;
    YamlData m_data;
};

/// Reads the source, makes the edit and returns what is written.
Loaded<EditedSource> withEntryEdit(InputText source, const EntryEdit& edit);

/// Leaves a job's `dp` to be worked out again if the edit has changed what it follows from, and not `dp` itself.
void releaseDataParallelism(EntryEdit& edit);

} // namespace faultmap
