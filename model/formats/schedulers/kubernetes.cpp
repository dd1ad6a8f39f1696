#include "model/formats/registry.h"
#include "model/formats/schedulers/json_documents.h"
#include "model/formats/schedulers/kubernetes_objects.h"
#include "model/formats/yaml/yaml_tree.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultmap {
namespace {

QJsonValue kubernetesJsonOf(const YamlNode& node)
{
    if (node.kind == YamlNode::Kind::List) {
        QJsonArray items;
        for (const YamlNodePtr& item : node.items)
            items.append(kubernetesJsonOf(*item));
        return items;
    }
    if (node.kind == YamlNode::Kind::Map) {
        QJsonObject entries;
        for (const YamlEntry& entry : node.entries)
            entries.insert(QString::fromStdString(entry.key->text), kubernetesJsonOf(*entry.value));
        return entries;
    }
    return node.kind == YamlNode::Kind::Text ? QJsonValue(QString::fromStdString(node.text)) : QJsonValue();
}

struct KubernetesContents {
    std::vector<KubernetesObject> nodes;
    std::vector<KubernetesObject> pods;
    bool listsPods = false;

    /// `itemLines` are those of a list's items, where they are known.
    void addDocument(const QJsonValue& document, int line, const std::vector<int>& itemLines = {})
    {
        const QJsonValue items = document.isArray() ? document : document["items"];
        const QString kind = document["kind"].toString();
        if (!items.isArray()) {
            if (document["kubernetes.io/hostname"].isString()) // A node's labels alone.
                nodes.push_back({QJsonObject{{"metadata", QJsonObject{{"labels", document}}}}, line});
            add({document, line}, kind);
            return;
        }
        const std::size_t podsBefore = pods.size();
        std::size_t at = 0;
        for (const QJsonValue item : items.toArray()) {
            // The items of a NodeList or a PodList have no kind.
            add({item, at < itemLines.size() ? itemLines[at] : 0}, item["kind"].toString(QString(kind).remove("List")));
            ++at;
        }
        listsPods = listsPods || kind == "PodList" || pods.size() > podsBefore;
    }

    void add(KubernetesObject object, const QString& kind)
    {
        if (kind == "Node" || kind == "Pod")
            (kind == "Node" ? nodes : pods).push_back(std::move(object));
    }
};

void addKubernetesYaml(const InputText& part, int linesAbove, KubernetesContents& contents, Discovery& found)
{
    YamlLog log(part);
    const YamlNodePtr root = parseYaml(part.text, log);
    for (const Diagnostic& each : log.diagnostics())
        found.report(each.level, each.message, each.where.line + linesAbove);
    if (!root)
        return;
    std::vector<int> itemLines;
    for (const YamlEntry& entry : root->entries)
        if (entry.key->text == "items")
            for (const YamlNodePtr& item : entry.value->items)
                itemLines.push_back(log.locate(item->offset).line + linesAbove);
    contents.addDocument(kubernetesJsonOf(*root), log.locate(root->offset).line + linesAbove, itemLines);
}

/// Documents are parted by `---`, or simply follow each other where two commands wrote to one file.
void addKubernetesYamlDocuments(const InputText& input, KubernetesContents& contents, Discovery& found)
{
    const std::string_view text = input.text;
    std::size_t start = 0;
    int linesAbove = 0;
    int line = 0;
    bool hasVersion = false;
    const auto endDocument = [&](std::size_t end) {
        if (hasVersion)
            addKubernetesYaml({input.path, std::string(text.substr(start, end - start))}, linesAbove, contents, found);
        start = end;
        linesAbove = line;
        hasVersion = false;
    };
    for (std::size_t at = 0; at < text.size(); at = std::min(text.find('\n', at), text.size()) + 1, ++line) {
        const bool isVersion = text.substr(at).starts_with("apiVersion:");
        if (text.substr(at).starts_with("---") || (isVersion && hasVersion))
            endDocument(at);
        hasVersion = hasVersion || isVersion;
    }
    endDocument(text.size());
}

bool isKubernetesYaml(std::string_view text)
{
    return text.starts_with("apiVersion:") || text.find("\napiVersion:") != std::string_view::npos;
}

Discovery discoverKubernetes(const InputText& input, const FileOptions&)
{
    Discovery found{.path = input.path};
    KubernetesContents contents;
    if (isKubernetesYaml(input.text))
        addKubernetesYamlDocuments(input, contents, found);
    else
        for (const QJsonValue& document : jsonDocumentsIn(input.text, found))
            contents.addDocument(document, 0);
    const bool failed = std::ranges::any_of(
        found.diagnostics, [](const Diagnostic& each) { return each.level == Diagnostic::Level::Error; });
    if (!failed && contents.nodes.empty() && contents.pods.empty() && !contents.listsPods)
        found.report(Diagnostic::Level::Error, Message("this holds no Kubernetes nodes or pods; save the output of "
                                                       "\"kubectl get nodes,pods -A -o json\""));
    addKubernetesNodes(contents.nodes, found);
    addKubernetesPods(contents.pods, found);
    // Pods without a status are a manifest, which does not say what runs.
    const auto isLive = [](const KubernetesObject& pod) { return pod.json["status"].isObject(); };
    found.listsWorkloads = contents.listsPods && (contents.pods.empty() || std::ranges::any_of(contents.pods, isLive));
    return found;
}

bool looksLikeKubernetes(std::string_view text)
{
    static const QRegularExpression version(R"((^|")apiVersion"?\s*:\s*["']?v1\b)",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression kind(R"(\bkind"?\s*:\s*["']?(Node|Pod|NodeList|PodList|List)\b)");
    static const QRegularExpression labels(R"("kubernetes\.io/hostname"\s*:)");
    text = text.substr(0, std::size_t{1} << 17);
    if (!isKubernetesYaml(text) && nextJsonDocument(text) == std::string_view::npos)
        return false;
    const QString start = QString::fromUtf8(text);
    return (start.contains(version) && start.contains(kind)) || start.contains(labels);
}

} // namespace

QString kubernetesText(const QJsonValue& value)
{
    return value.toVariant().toString();
}

QString kubernetesLabel(const QJsonValue& object, const QStringList& keys)
{
    const QJsonValue labels = object["metadata"]["labels"];
    for (const QString& key : keys)
        if (QString value = kubernetesText(labels[key]); !value.isEmpty())
            return value;
    return {};
}

std::optional<int> kubernetesGpus(const QJsonValue& resources)
{
    std::optional<int> most;
    for (const char* key : {"nvidia.com/gpu", "nvidia.com/gpu.shared", "amd.com/gpu", "habana.ai/gaudi",
                            "alpha.kubernetes.io/nvidia-gpu"}) {
        bool isNumber = false;
        const int count = kubernetesText(resources[key]).toUShort(&isNumber);
        if (isNumber)
            most = std::max(most.value_or(0), count);
    }
    return most;
}

Format kubernetesFormat()
{
    return {.key = "kubernetes",
            .description = Message("Kubernetes nodes or pods (kubectl get)"),
            .recognises = looksLikeKubernetes,
            .discover = discoverKubernetes};
}

} // namespace faultmap
