#pragma once

#include "model/formats/format.h"
#include "model/formats/schedulers/slurm_records.h"
#include "model/formats/schedulers/slurm_table.h"

// One file may hold the output of squeue, sinfo and scontrol, so the three formats share a reader.

namespace faultmap {

Discovery discoverSlurmText(const InputText& input, const FileOptions& options);

/// The lines by which a file is recognised. None of a job's log, which often starts with Slurm's account of the job.
QStringList firstSlurmLines(std::string_view text);

// These return false for a line that is not one of the table's rows.
bool addSqueueRow(const SlurmTable& table, const QString& text, int line, SlurmRecords& records, Discovery& found);
bool addSinfoRow(const SlurmTable& table, const QString& text, int line, SlurmRecords& records);
/// Whether it could be a row of squeue's, whatever the columns are.
bool looksLikeSqueueRow(const QString& line);

bool startsScontrolRecord(const QString& line);
void addScontrolRecord(const QStringList& lines, int line, SlurmRecords& records, Discovery& found);

} // namespace faultmap
