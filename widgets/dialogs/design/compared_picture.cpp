#include "widgets/dialogs/design/compared_picture.h"

#include "model/wording/terms.h"
#include "widgets/canvas/appearance.h"
#include "widgets/canvas/canvas.h"
#include "widgets/charts/chart_recorder.h"
#include "widgets/panels/linked_text.h"

#include <QBoxLayout>

namespace faultmap {

ComparedPicture::ComparedPicture(QWidget* parent)
    : QWidget(parent), m_caption(new LinkedText), m_canvas(new Canvas), m_task([this](Drawing drawing) {
          recordCharts(drawing, desktopTheme());
          m_canvas->setDrawing(std::make_shared<const Drawing>(std::move(drawing)), false);
      })
{
    m_canvas->setMinimumSize(160, 90);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_caption);
    layout->addWidget(m_canvas, 1);
}

void ComparedPicture::setDesign(const QString& title, std::shared_ptr<const Study> study)
{
    m_title = title;
    m_canvas->setAccessibleName(title);
    if (study != m_study)
        m_canvas->setDrawing(std::make_shared<const Drawing>(), false);
    m_study = std::move(study);
}

void ComparedPicture::draw(View view, Part failed)
{
    if (!m_study)
        return;
    Faults faults;
    Markup caption;
    caption.strong(m_title);
    if (failed) {
        faults.push_back({{failed}, Fail{}});
        caption.plain(" · ").tinted(faultLabel(m_study->cluster(), faults.front()).plain(), looks::stopped);
    }
    m_caption->setMarkup(caption);
    m_task.request([study = m_study, view, faults](const auto&) {
        Drawing drawing = drawView(view, {study, std::make_shared<const Impact>(study->engine().evaluate(faults))});
        drawing.caption.clear();
        if (faults.empty())
            drawing.legend.clear();
        return drawing;
    });
}

} // namespace faultmap
