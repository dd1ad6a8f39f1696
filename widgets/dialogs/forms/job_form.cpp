#include "widgets/dialogs/forms/job_form.h"

#include "model/wording/figures.h"
#include "widgets/dialogs/forms/new_workloads.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace faultmap {

JobForm::JobForm(const YamlData& written, const SharedCluster& cluster)
    : WorkloadForm(WorkloadKind::Job, written, cluster), m_sizes(new QLabel)
{
    QFormLayout* rows = addRows();
    addGpuField(rows, fields());
    addSizes(rows);
    fields().fill(rows);
    fields().addLine("step", tr("Step time"), "10s", tr("One healthy step, with its communication."));
    fields().addLine("tokens_per_step", tr("Tokens a step"), tr("not counted"));
    fields().addLine("checkpoint.every", tr("Checkpoint every"), tr("never"));
    fields().addLine("checkpoint.takes", tr("Checkpoint takes"), tr("unknown"));
    fields().addName("checkpoint.to", tr("Checkpoint to"), namesOf(PartKind::Storage), tr("no storage system"));
    fields().addLine("restart", tr("Restart time"), "10min", tr("From a fault until it trains again."));
    fields().addFlag("elastic", tr("Can go on with fewer hosts"));
    addMoreRows([this] { addRareKeys(); });

    fields().load(written ? written : newJobEntry(*cluster));
    showSizes();
    connect(this, &WorkloadForm::changed, this, &JobForm::showSizes);
}

void JobForm::addSizes(QFormLayout* rows)
{
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    int place = 0;
    for (const auto& [path, label] :
         {std::pair("parallel.tp", tr("Tensor parallel size")), std::pair("parallel.pp", tr("Pipeline parallel size")),
          std::pair("parallel.cp", tr("Context parallel size")),
          std::pair("parallel.ep", tr("Expert parallel size"))}) {
        auto* line = new QLineEdit;
        line->setPlaceholderText("1");
        line->setToolTip(label);
        fields().bindLine(path, label, line);
        grid->addWidget(new QLabel(QString(path).section('.', 1)), place / 2, place % 2 * 2);
        grid->addWidget(line, place / 2, place % 2 * 2 + 1);
        ++place;
    }
    m_sizes->setObjectName("remark");
    m_sizes->setWordWrap(true);
    grid->addWidget(m_sizes, 2, 0, 1, 4);
    rows->addRow(tr("Parallel sizes"), box);
}

void JobForm::addRareKeys()
{
    fields().addLine("parallel.etp", tr("Expert tp"), tr("as tp"));
    fields().addLine("order", tr("Rank order"), "tp-cp-ep-dp-pp", tr("How ranks are numbered, fastest first."));
    for (const Dimension dimension : allDimensions) {
        const std::string key(keyOf(dimension));
        fields().addLine(("comm." + key).c_str(), tr("Traffic of %1").arg(key.c_str()), tr("a time or a size"),
                         tr("The exposed time, or the size sent, in a step. With all five blank, communication takes "
                            "a tenth of the step."));
    }
    fields().addFlag("checkpoint.required", tr("Stops if it cannot write a checkpoint"));
    fields().addName("dataset.from", tr("Dataset from"), namesOf(PartKind::Storage), tr("no storage system"));
    fields().addLine("dataset.read", tr("Dataset read at"), tr("a speed, as 200G"));
    fields().addFlag("dataset.cached", tr("The dataset is cached on the hosts"));
    fields().addLine("retry_window", tr("Retry window"), "30s",
                     tr("The longest silence that its connections outlast."));
    fields().addFlag("nic_failover", tr("Traffic can move to another NIC"));
}

std::size_t JobForm::dataParallelSize() const
{
    const YamlData entry = fields().entry();
    std::size_t left = gpuField()->gpus().size();
    for (const char* path : {"parallel.tp", "parallel.cp", "parallel.pp"}) {
        const std::size_t size = entry.at(path) ? QString::fromStdString(entry.at(path).text).toUInt() : 1;
        left = size > 0 && left % size == 0 ? left / size : 0;
    }
    return left;
}

void JobForm::showSizes()
{
    const std::size_t size = dataParallelSize();
    m_sizes->setText(size > 0 ? tr("That leaves dp = %1").arg(figures::count(size))
                              : tr("tp × cp × pp must divide the GPUs"));
}

YamlData JobForm::entry() const
{
    YamlData entry = fields().entry();
    // It has no field, so one that the file states is kept up to date.
    const std::size_t size = dataParallelSize();
    if (const YamlData& stated = entry.at("parallel.dp");
        stated && QString::fromStdString(stated.text).toUInt() != size)
        entry.putAt("parallel.dp", YamlData::scalar(size > 0 ? std::to_string(size) : ""));
    return entry;
}

QStringList JobForm::remarksOn(const Cluster& /*result*/) const
{
    const YamlData entry = fields().entry();
    QStringList remarks;
    if (!entry["tokens_per_step"])
        remarks.append(tr("Without tokens a step, results cannot count lost tokens."));
    if (!entry.at("checkpoint.every"))
        remarks.append(tr("Without a time between checkpoints, results cannot say how much work a stop loses."));
    else if (!entry.at("checkpoint.takes"))
        remarks.append(tr("Without the time that a checkpoint takes, its productive share is unknown."));
    return remarks;
}

} // namespace faultmap
