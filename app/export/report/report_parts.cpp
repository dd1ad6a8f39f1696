#include "app/export/report/report_parts.h"

#include "app/export/impact_pages.h"
#include "app/export/pages/page_flow.h"
#include "app/export/sheet_heading.h"
#include "model/wording/cluster_summary.h"
#include "model/wording/grouping.h"
#include "widgets/diagrams/captions.h"

#include <QDate>
#include <QFileInfo>

namespace faultmap {
namespace {

View viewShowing(const Cluster& cluster, const Fault& fault)
{
    if (fault.kind() == FaultKind::Pause)
        return View::Qos;
    switch (fault.parts.empty() ? PartKind::Switch : fault.parts.front().kind()) {
    case PartKind::Feed:
    case PartKind::Rack:
    case PartKind::RiskGroup:
        return cluster.racks.empty() ? View::Fabric : View::Racks;
    case PartKind::Storage:
    case PartKind::Egress:
        return View::Storage;
    case PartKind::Service:
    case PartKind::Replica:
        return View::Inference;
    default:
        return View::Fabric;
    }
}

void writeTitle(Manuscript& text, const ReportRequest& request)
{
    const Cluster& cluster = request.study->cluster();
    text.add(block::Heading{block::Heading::Level::Title,
                            filled(Reported::tr("%1: %2"), {titleOf(request.kind), clusterTitle(cluster)})});
    text.note(dotted(
        {tellSize(cluster),
         request.hasUnsavedEdits ? filled(Reported::tr("%1, with unsaved edits"), {request.source}) : request.source,
         QDate::currentDate().toString(Qt::ISODate)}));
}

} // namespace

Scene sceneUnder(const ReportRequest& request, const Faults& faults)
{
    return {request.study, std::make_shared<const Impact>(request.study->engine().evaluate(faults))};
}

void writeOpening(Manuscript& text, const ReportRequest& request,
                  const std::function<void(Manuscript&, std::size_t)>& summarise)
{
    DrawingPainter painter(Theme::Light, DrawingPainter::smallestOnPaper);
    for (std::size_t most = 10; most > 0; --most) {
        Manuscript summary;
        writeTitle(summary, request);
        summarise(summary, most);
        if (most == 1 || PageFlow(summary, textAreaOf(request.paper).size(), painter).pageCount() == 1) {
            text.append(std::move(summary));
            break;
        }
    }
    text.section(Reported::tr("Contents"));
    text.add(block::Contents{});
}

void writeBriefList(Manuscript& text, const QString& title, const std::vector<Sentence>& items, std::size_t most,
                    bool numbered)
{
    if (items.empty())
        return;
    text.section(items.size() <= most ? title
                                      : filled(Reported::tr("%1 (the first %2 of %3)"),
                                               {title, figures::count(most), figures::count(items.size())}));
    int number = 0;
    for (const Sentence& item : firstOf(items, most))
        text.add(block::Paragraph{.text = item.plain(),
                                  .bullet = numbered ? QString::number(++number) + '.' : QStringLiteral("•"),
                                  .mostLines = 3});
}

std::vector<Sentence> foldedAlike(const Cluster& cluster, const std::vector<Sentence>& sentences)
{
    const auto about = [](Sentence sentence, const Sentence& subject) {
        const auto first =
            std::ranges::find_if(sentence.runs, [](const Sentence::Run& run) { return !run.parts.empty(); });
        if (first != sentence.runs.end())
            *first = {subject.plain(), subject.parts()};
        return sentence;
    };
    std::vector<Sentence> folded;
    for (const auto& group :
         groupedBy(std::span(sentences), [&](const Sentence& each) { return about(each, {}).plain(); })) {
        std::vector<Part> subjects;
        for (const Sentence* each : group)
            if (const std::vector<Part> parts = each->parts(); !parts.empty())
                subjects.push_back(parts.front());
        folded.push_back(group.size() == 1 ? *group.front()
                                           : about(*group.front(), Sentence::naming(cluster, subjects)));
    }
    return folded;
}

void writeFaultFigure(Manuscript& text, const Scene& scene, const QString& caption)
{
    if (scene.impact->faults.empty())
        return;
    for (const View view : {viewShowing(scene.cluster(), scene.impact->faults.front()), View::Fabric, View::Racks}) {
        auto drawing = std::make_shared<Drawing>(drawView(view, scene));
        if (drawing->notice.isEmpty()) {
            drawing->caption.clear();
            text.add(block::Figures{{.drawing = std::move(drawing), .caption = caption, .floats = true}});
            return;
        }
    }
}

bool writeDiagrams(Report& report, const QString& remark, const std::function<bool()>& goOn)
{
    // Two to a page, each with its heading and legend, under the chapter's own.
    const QRectF area = textAreaOf(report.plates.paper);
    const QRectF room(0, 0, area.width() - 4, area.height() / 2 - 145);
    std::vector<Sheet> empty;
    Manuscript inText;
    for (const View view : allViews) {
        if (!goOn())
            return false;
        Sheet sheet{view, drawView(view, report.plates.scene)};
        const Drawing& drawing = sheet.drawing;
        if (!drawing.notice.isEmpty()) {
            empty.push_back(std::move(sheet));
        } else if (Viewport::fitting(drawing.bounds, room, 1).scale >= legibleZoomOnPaper(drawing)) {
            inText.section(titleOf(view), true);
            inText.leadIn(questionOf(view));
            inText.add(block::Figures{{std::make_shared<Drawing>(std::move(sheet.drawing)), {}, room.height()}});
        } else {
            report.plates.sheets.push_back(std::move(sheet));
        }
    }
    report.text.chapter(Reported::tr("Diagrams"));
    report.text.leadIn(remark);
    writeEmptyViews(report.text, empty);
    report.text.append(std::move(inText));
    return true;
}

void writeLimits(Manuscript& text, const ReportRequest& request)
{
    std::vector<Sentence> notes;
    for (Diagnostic note : request.notes) {
        // A report is handed on, so it does not say where the files are kept.
        note.where.file = QFileInfo(QString::fromStdString(note.where.file)).fileName().toStdString();
        notes.emplace_back(describe(note));
    }
    text.list(Reported::tr("Noted while reading the files"), notes, 15);
    text.minorHeading(Reported::tr("Limits of the model"));
    text.paragraph(modelLimits());
}

void writeSignOff(Manuscript& text, const QString& decision, const QStringList& roles)
{
    text.chapter(Reported::tr("Sign-off"));
    text.leadIn(decision);
    block::Table form{.columns = {Reported::tr("Role"), Reported::tr("Name"), Reported::tr("Decision"),
                                  Reported::tr("Date"), Reported::tr("Signature")},
                      .isForm = true};
    for (const QString& role : roles)
        form.rows.push_back({role, {}, {}, {}, {}});
    text.table(std::move(form));
}

} // namespace faultmap
