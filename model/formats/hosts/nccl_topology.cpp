#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/hosts/output_xml.h"
#include "model/formats/registry.h"

namespace faultmap {
namespace {

constexpr std::string_view ncclSystemTag = "<system";
constexpr std::string_view ncclGraphsTag = "<graphs";

/// A `pci` element.
struct NcclDevice {
    std::string pci;
    std::vector<std::size_t> above; ///< Its CPU and its bridges, from the top down, each by a number of its own.
    bool isGpu = false;
    bool isNic = false;
    bool hasRdma = false;
    std::vector<std::string> nets;
};

bool opensNcclSystem(std::string_view line)
{
    return hosts::opensElement(line, ncclSystemTag);
}

bool opensNcclGraphs(std::string_view line)
{
    return hosts::opensElement(line, ncclGraphsTag);
}

bool holdsNcclSystem(std::string_view text)
{
    return hosts::holdsOutput(text, ncclSystemTag, opensNcclSystem) && text.find("numaid=") != text.npos;
}

bool looksLikeNcclXml(std::string_view text)
{
    return holdsNcclSystem(text) ||
           (hosts::holdsOutput(text, ncclGraphsTag, opensNcclGraphs) && text.find("nchannels=") != text.npos);
}

/// Files from clouds have no `gpu` and `net` elements, so the class has to tell.
NcclDevice ncclDeviceAt(const hosts::OutputXml& xml)
{
    const std::string kind = lowered(xml.attribute("class"));
    const std::string vendor = lowered(xml.attribute("vendor"));
    // A management controller's display is of the same class as a GPU.
    const bool makesGpus = vendor.empty() || vendor == "0x10de" || vendor == "0x1002";
    return {.pci = hosts::spellBusId(xml.attribute("busid")),
            .isGpu = kind.starts_with("0x0302") || (kind.starts_with("0x03") && makesGpus),
            .isNic = kind.starts_with("0x02"),
            .hasRdma = kind.starts_with("0x0207")};
}

void addNcclNet(NcclDevice& device, const hosts::OutputXml& xml)
{
    device.isNic = true;
    device.hasRdma = device.hasRdma || xml.attribute("gdr") == "1";
    // NCCL joins the names of the ports that it uses as one.
    for (const QString& name : QString::fromStdString(xml.attribute("name")).split(u'+', Qt::SkipEmptyParts))
        if (!contains(device.nets, name.toStdString()) && device.nets.size() <= hosts::maxDevices)
            device.nets.push_back(name.toStdString());
}

/// The GPUs and NICs of the file's first host, by bus id. Interfaces that are on no PCI device are left out.
std::vector<NcclDevice> walkNcclSystem(hosts::OutputXml& xml, Discovery& found)
{
    std::vector<NcclDevice> devices;
    std::vector<std::size_t> open; // Into devices, where a CPU has an entry too.
    std::vector<std::string> hostHashes;
    bool foreign = false;
    bool isDump = false;
    while (xml.next()) {
        const QStringView name = xml.token().qualifiedName();
        const bool nests = name == u"cpu" || name == u"pci";
        if (xml.token().isEndElement() && nests)
            open.pop_back();
        if (!xml.token().isStartElement())
            continue;
        if (name == u"cpu") {
            hostHashes.push_back(xml.attribute("host_hash"));
            foreign = hostHashes.back() != hostHashes.front();
        }
        if (nests) {
            devices.push_back(name == u"pci" && !foreign ? ncclDeviceAt(xml) : NcclDevice());
            devices.back().above = open;
            open.push_back(devices.size() - 1);
        } else if (!open.empty() && !devices[open.back()].pci.empty()) {
            if (name == u"gpu")
                isDump = devices[open.back()].isGpu = true;
            else if (name == u"net")
                addNcclNet(devices[open.back()], xml);
        }
    }
    sortUnique(hostHashes);
    if (hostHashes.size() > 1)
        found.report(
            Diagnostic::Level::Note,
            Message("the file describes %1 hosts without naming them, and only the first is read", hostHashes.size()));
    if (isDump)
        found.report(Diagnostic::Level::Note, Message("a dump from NCCL shows only the GPUs that its job used"));
    std::erase_if(devices, [](const NcclDevice& device) { return !device.isGpu && !device.isNic; });
    std::ranges::stable_sort(devices, {},
                             [](const NcclDevice& device) { return std::pair(device.pci.size(), device.pci); });
    return devices;
}

/// Those under the deepest shared bridge; failing that, the RDMA adapters of the same CPU.
std::vector<std::size_t> nearestNcclNics(const NcclDevice& gpu, const std::vector<const NcclDevice*>& nics)
{
    std::map<std::ptrdiff_t, std::vector<std::size_t>, std::greater<>> byDepth;
    for (std::size_t nic = 0; nic < nics.size(); ++nic) {
        const auto shared = std::ranges::mismatch(gpu.above, nics[nic]->above).in1 - gpu.above.begin();
        if (shared > (nics[nic]->hasRdma ? 0 : 1))
            byDepth[shared].push_back(nic);
    }
    return byDepth.empty() ? std::vector<std::size_t>() : byDepth.begin()->second;
}

Parsed<HostInside> insideOfNcclDevices(const std::vector<NcclDevice>& devices)
{
    HostInside inside;
    std::vector<const NcclDevice*> deviceOfNic;
    for (const NcclDevice& device : devices) {
        for (std::size_t net = 0; device.isNic && net < std::max<std::size_t>(device.nets.size(), 1); ++net) {
            inside.nics.push_back({device.nets.empty() ? "" : device.nets[net], device.pci});
            deviceOfNic.push_back(&device);
        }
    }
    const auto gpus = static_cast<std::size_t>(std::ranges::count_if(devices, &NcclDevice::isGpu));
    if (gpus == 0)
        return Message("this NCCL topology lists no GPU");
    if (std::max(gpus, inside.nics.size()) > hosts::maxDevices)
        return Message("a host can have at most %1 GPUs, and as many NICs", hosts::maxDevices);
    for (const NcclDevice& device : devices)
        if (device.isGpu)
            inside.gpus.push_back({.pci = device.pci, .nearestNics = nearestNcclNics(device, deviceOfNic)});
    return inside;
}

Discovery discoverNcclTopology(const InputText& input, const FileOptions& options)
{
    Discovery found{.path = input.path};
    if (!holdsNcclSystem(input.text)) {
        found.report(Diagnostic::Level::Error,
                     Message("this is NCCL's graph file, which does not show what is in the host; use the file that "
                             "NCCL_TOPO_DUMP_FILE names"));
        return found;
    }
    for (const auto& output : hosts::hostOutputsIn(input, options.host, opensNcclSystem, found.diagnostics)) {
        hosts::OutputXml xml(output, ncclSystemTag);
        const int line = xml.line();
        Parsed<HostInside> inside = insideOfNcclDevices(walkNcclSystem(xml, found));
        if (const auto& problem = xml.problem()) {
            found.report(Diagnostic::Level::Error, *problem, xml.line());
        } else if (!inside) {
            found.report(Diagnostic::Level::Error, inside.error(), line);
        } else {
            found.insides.push_back(std::move(*inside));
            found.insides.back().hostNames = output.hostNames;
            found.insides.back().line = line;
        }
    }
    hosts::excuseBrokenOutputs(found);
    return found;
}

} // namespace

Format ncclTopologyFormat()
{
    return {.key = "nccl-topology",
            .description = Message("an XML file of NCCL"),
            .recognises = looksLikeNcclXml,
            .discover = discoverNcclTopology};
}

} // namespace faultmap
