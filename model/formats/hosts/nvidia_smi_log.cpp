#include "model/formats/hosts/nvidia_smi_log.h"

#include "model/formats/hosts/output_xml.h"

#include <algorithm>

namespace faultmap::hosts {
namespace {

constexpr std::string_view smiRootTag = "<nvidia_smi_log";

bool opensSmiLog(std::string_view line)
{
    return opensElement(line, smiRootTag);
}

SmiLog walkSmiLog(OutputXml& xml)
{
    SmiLog log{.line = xml.line()};
    std::string path; // Of the open element, with a slash before each name.
    QString text;
    int leafLine = 0; // 0 once the open element has had a child.
    constexpr std::string_view insideGpu = "/gpu/";
    while (xml.next()) {
        if (xml.token().isStartElement()) {
            path += '/' + xml.token().qualifiedName().toString().toStdString();
            text.clear();
            leafLine = xml.line();
            if (path == "/gpu")
                log.gpus.push_back({.pci = spellBusId(xml.attribute("id")), .line = leafLine});
            if (log.gpus.size() > maxDevices)
                xml.fail(Message("a host can have at most %1 GPUs", maxDevices));
        } else if (xml.token().isCharacters()) {
            text += xml.token().text();
        } else if (xml.token().isEndElement()) {
            const bool ofGpu = path.starts_with(insideGpu);
            if (leafLine > 0)
                (ofGpu ? log.gpus.back().values : log.values)
                    .byPath.emplace(path.substr(ofGpu ? insideGpu.size() : 1),
                                    SmiValue{text.trimmed().toStdString(), leafLine});
            leafLine = 0;
            path.erase(path.rfind('/'));
        }
    }
    for (SmiGpu& gpu : log.gpus)
        if (gpu.pci.empty())
            gpu.pci = spellBusId(gpu.values.text("pci/pci_bus_id"));
    return log;
}

std::vector<SmiLog> walkSmiLogs(const InputText& input, const std::vector<HostOutput>& outputs,
                                std::vector<Diagnostic>& diagnostics)
{
    std::vector<SmiLog> logs;
    for (const HostOutput& output : outputs) {
        OutputXml xml(output, smiRootTag);
        SmiLog log = walkSmiLog(xml);
        if (const auto& problem = xml.problem()) {
            diagnostics.push_back({Diagnostic::Level::Error, {input.path, xml.line()}, *problem});
            continue;
        }
        log.hostNames = output.hostNames;
        const std::string_view attached = log.values.text("attached_gpus");
        if (!attached.empty() && attached != std::to_string(log.gpus.size()))
            diagnostics.push_back({Diagnostic::Level::Warning,
                                   {input.path, log.values.byPath["attached_gpus"].line},
                                   Message("the file says that %1 GPUs are attached but describes %2, and only those "
                                           "are read; run nvidia-smi without -i",
                                           attached, log.gpus.size())});
        logs.push_back(std::move(log));
    }
    return logs;
}

} // namespace

std::string_view SmiValues::text(std::string_view path) const
{
    const auto found = byPath.find(path);
    return found == byPath.end() ? std::string_view() : found->second.text;
}

bool SmiGpu::isLost() const
{
    return std::ranges::any_of(values.byPath, [](const auto& entry) { return entry.second.text == "GPU is lost"; });
}

bool looksLikeSmiLog(std::string_view text)
{
    return holdsOutput(text, smiRootTag, opensSmiLog);
}

std::vector<SmiLog> readSmiLogs(const InputText& input, const std::string& host, std::vector<Diagnostic>& diagnostics)
{
    return walkSmiLogs(input, hostOutputsIn(input, host, opensSmiLog, diagnostics), diagnostics);
}

std::vector<SmiLog> readEverySmiLog(const InputText& input, std::vector<Diagnostic>& diagnostics)
{
    return walkSmiLogs(input, everyOutputIn(input.text, opensSmiLog), diagnostics);
}

} // namespace faultmap::hosts
