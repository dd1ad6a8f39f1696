#include "app/window/live_start.h"

#include "app/commands/live_options.h"

#include <QFileInfo>

namespace faultmap {

Options windowLiveOptions()
{
    return Options{{"watch", Option::Takes::OneValue, "FOLDER",
                    CommandLine::tr("Read the counters and logs in this folder, again whenever they change.")},
                   {"every", Option::Takes::OneValue, "TIME",
                    CommandLine::tr("How often to look: 30s by default for a server, and 2s for a folder.")}} +
           liveOptions();
}

Parsed<LiveStart> liveStartFrom(const Invocation& invocation)
{
    const Parsed<LiveRequest> request = liveRequestFrom(invocation, {});
    if (!request)
        return request.error();
    std::vector<LiveSource> sources = request->sources;
    if (invocation.has("watch")) {
        const QString folder = invocation.value("watch");
        if (!QFileInfo(folder).isDir())
            return Message("--watch: there is no folder named \"%1\"", folder.toStdString());
        sources.push_back({.kind = LiveSource::Kind::Folder, .folder = folder});
    }
    if (sources.size() > 1)
        return Message("the window follows one source at a time; give one --prometheus, --exporter or --watch");
    if (!sources.empty() && invocation.arguments.isEmpty())
        return Message("CLUSTER is missing; live counters are laid over a cluster");

    LiveStart start{.settings = request->settings};
    if (!sources.empty())
        start.source = sources.front();
    if (invocation.has("every")) {
        const Parsed<Duration> interval = waitFrom(invocation, "every", Duration::fromSeconds(1));
        if (!interval)
            return interval.error();
        start.interval = *interval;
    }
    return start;
}

} // namespace faultmap
